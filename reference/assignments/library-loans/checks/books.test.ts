import { expect } from 'chai';
import fc from 'fast-check';
import { Book } from '../src/Book';

describe('Book', () => {
  it('knows its title', () => {
    expect(new Book('Moon Soup', 2).getTitle()).to.equal('Moon Soup');
  });

  it('starts with every copy on the shelf', () => {
    expect(new Book('Moon Soup', 4).available()).to.equal(4);
  });

  for (const copies of [0, -2, 1.5]) {
    it(`refuses ${copies} copies`, () => {
      expect(() => new Book('Moon Soup', copies)).to.throw(RangeError);
    });
  }

  describe('with one copy, which is out', () => {
    let book: Book;

    beforeEach(() => {
      book = new Book('Owls in Socks', 1);
      book.takeCopy();
    });

    it('has none available', () => {
      expect(book.available()).to.equal(0);
    });

    it('cannot give another', () => {
      expect(() => book.takeCopy()).to.throw();
      expect(book.available()).to.equal(0);
    });

    it('takes it back, but only once', () => {
      book.putBack();
      expect(book.available()).to.equal(1);
      expect(() => book.putBack()).to.throw();
    });
  });

  it('counts down by one for each copy taken', () => {
    fc.assert(
      fc.property(fc.integer({ min: 1, max: 10 }), fc.nat(10), (taken, spare) => {
        const book = new Book('Yaks at Sea', taken + spare);
        for (let i = 0; i < taken; i++) book.takeCopy();
        expect(book.available()).to.equal(spare);
      }),
    );
  });
});
