import { expect } from 'chai';
import { Library } from '../src/Library';
import { Member } from '../src/Member';
import { MOON, OWLS, YAKS, borrowed, onShelf, stockedLibrary } from './helpers';

describe('giveBack', () => {
  let library: Library;
  let member: Member;

  beforeEach('lend two books', () => {
    library = stockedLibrary();
    member = new Member('Testy McExample');
    library.lend(MOON, member, 0);
    library.lend(OWLS, member, 0);
  });

  it('puts the copy on the shelf', () => {
    library.giveBack(MOON, member, 7);
    expect(onShelf(library, MOON)).to.equal(2);
  });

  it('ends that loan and no other', () => {
    library.giveBack(OWLS, member, 7);
    expect(borrowed(member)).to.deep.equal([MOON]);
  });

  it('lets someone else borrow the copy', () => {
    library.giveBack(OWLS, member, 7);
    expect(library.lend(OWLS, new Member('Sample Samplesson'), 8)).to.equal(true);
  });

  it('throws for a book that someone else has', () => {
    library.lend(YAKS, new Member('Sample Samplesson'), 0);
    expect(() => library.giveBack(YAKS, member, 7)).to.throw();
    expect(onShelf(library, YAKS)).to.equal(2);
  });
});
