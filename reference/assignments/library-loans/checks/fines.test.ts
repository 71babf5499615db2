import { expect } from 'chai';
import fc from 'fast-check';
import { Member } from '../src/Member';
import { FINE_PER_DAY, LOAN_DAYS, MAX_FINE } from '../src/rules';
import { MOON, anyDay, stockedLibrary } from './helpers';

function fineFor(member: Member, lentOn: number, daysKept: number): number {
  const library = stockedLibrary();
  library.lend(MOON, member, lentOn);
  return library.giveBack(MOON, member, lentOn + daysKept);
}

describe('fines', () => {
  const cases: [number, number][] = [
    [3, 0],
    [14, 0],
    [15, 25],
    [18, 100],
    [90, 500],
  ];
  cases.forEach(([days, cents]) => {
    it(`are ${cents} cents for a book kept ${days} days`, () => {
      expect(fineFor(new Member('Dummy Debtor'), 10, days)).to.equal(cents);
    });
  });

  it('are charged to the member, and add up', () => {
    const member = new Member('Dummy Debtor');
    fineFor(member, 0, 16);
    fineFor(member, 30, 17);
    expect(member.owes()).to.equal(125);
  });

  it('depend only on how late the book is', () => {
    fc.assert(
      fc.property(anyDay, fc.integer({ min: 1, max: 40 }), (lentOn, late) => {
        const fine = fineFor(new Member('Dummy Debtor'), lentOn, LOAN_DAYS + late);
        expect(fine).to.equal(Math.min(late * FINE_PER_DAY, MAX_FINE));
      }),
    );
  });
});
