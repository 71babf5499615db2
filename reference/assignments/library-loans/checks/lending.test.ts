import { expect } from 'chai';
import fc from 'fast-check';
import { Library } from '../src/Library';
import { Member } from '../src/Member';
import { LOAN_DAYS } from '../src/rules';
import { MOON, OWLS, TEAPOT, YAKS, anyDay, borrowed, onShelf, stockedLibrary } from './helpers';

describe('lend', () => {
  let library: Library;
  let member: Member;

  beforeEach(() => {
    library = stockedLibrary();
    member = new Member('Testy McExample');
  });

  it('takes a copy off the shelf', () => {
    expect(library.lend(MOON, member, 0)).to.equal(true);
    expect(onShelf(library, MOON)).to.equal(1);
  });

  it('records the loan', () => {
    library.lend(MOON, member, 5);
    expect(member.getLoans()).to.deep.equal([{ title: MOON, dueDay: 19 }]);
  });

  it('refuses an unknown title', () => {
    expect(library.lend('No Such Book', member, 0)).to.equal(false);
    expect(borrowed(member)).to.deep.equal([]);
  });

  it('refuses when the last copy is out', () => {
    library.lend(OWLS, new Member('Sample Samplesson'), 0);
    expect(library.lend(OWLS, member, 1)).to.equal(false);
    expect(borrowed(member)).to.deep.equal([]);
  });

  it('refuses a second copy to the same member', () => {
    library.lend(MOON, member, 0);
    expect(library.lend(MOON, member, 1)).to.equal(false);
    expect(onShelf(library, MOON)).to.equal(1);
  });

  it('allows three loans and refuses a fourth', () => {
    const answers = [MOON, OWLS, TEAPOT, YAKS].map((title) => library.lend(title, member, 0));
    expect(answers).to.deep.equal([true, true, true, false]);
    expect(onShelf(library, YAKS)).to.equal(3);
  });

  it('sets the due day from the day of the loan', () => {
    fc.assert(
      fc.property(anyDay, (today) => {
        const reader = new Member('Fakey Fakerton');
        stockedLibrary().lend(YAKS, reader, today);
        expect(reader.findLoan(YAKS)?.dueDay).to.equal(today + LOAN_DAYS);
      }),
    );
  });
});
