import { expect } from 'chai';
import fc from 'fast-check';
import { Book } from '../src/Book';
import { Library } from '../src/Library';
import { MOON, OWLS, TEAPOT, YAKS, onShelf, stockedLibrary } from './helpers';

describe('the catalogue', () => {
  it('starts empty', () => {
    expect(new Library().titles()).to.deep.equal([]);
  });

  it('finds the very book that was added', () => {
    const library = new Library();
    const book = new Book(MOON, 2);
    library.addBook(book);
    expect(library.findBook(MOON)).to.equal(book);
  });

  it('finds every book of several', () => {
    const library = stockedLibrary();
    expect([MOON, OWLS, TEAPOT, YAKS].map((title) => onShelf(library, title))).to.deep.equal([2, 1, 3, 3]);
  });

  it('gives undefined for an unknown title', () => {
    expect(stockedLibrary().findBook('No Such Book')).to.equal(undefined);
  });

  it('refuses a title twice', () => {
    const library = stockedLibrary();
    const again = new Book(MOON, 9);
    expect(() => library.addBook(again)).to.throw();
    expect(onShelf(library, MOON)).to.equal(2);
  });

  it('sorts the titles, in whatever order they came', () => {
    fc.assert(
      fc.property(fc.shuffledSubarray([MOON, OWLS, TEAPOT, YAKS]), (titles) => {
        const library = new Library();
        for (const title of titles) library.addBook(new Book(title, 2));
        expect(library.titles()).to.deep.equal([...titles].sort());
      }),
    );
  });
});
