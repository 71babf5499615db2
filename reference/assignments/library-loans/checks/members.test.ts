import { expect } from 'chai';
import fc from 'fast-check';
import { Member } from '../src/Member';

describe('Member', () => {
  const moon = { title: 'Moon Soup', dueDay: 14 };
  const owls = { title: 'Owls in Socks', dueDay: 20 };
  let member: Member;

  beforeEach(() => {
    member = new Member('Testy McExample');
  });

  it('starts with a name, no loans and no debt', () => {
    expect(member.getName()).to.equal('Testy McExample');
    expect(member.getLoans()).to.deep.equal([]);
    expect(member.owes()).to.equal(0);
  });

  describe('with two loans', () => {
    beforeEach(() => {
      member.addLoan(moon);
      member.addLoan(owls);
    });

    it('lists them oldest first', () => {
      expect(member.getLoans()).to.deep.equal([moon, owls]);
    });

    it('finds each by its title', () => {
      expect(member.findLoan(moon.title)).to.deep.equal(moon);
      expect(member.findLoan(owls.title)).to.deep.equal(owls);
      expect(member.findLoan('No Such Book')).to.equal(undefined);
    });

    it('removes only the one named', () => {
      member.removeLoan(moon.title);
      expect(member.getLoans()).to.deep.equal([owls]);
    });

    it('ignores the removal of a loan that is not there', () => {
      member.removeLoan('No Such Book');
      expect(member.getLoans()).to.have.lengthOf(2);
    });

    it('hands out a copy of the list', () => {
      member.getLoans().pop();
      expect(member.getLoans()).to.have.lengthOf(2);
    });

    it('does not share them with another member', () => {
      expect(new Member('Sample Samplesson').getLoans()).to.deep.equal([]);
    });
  });

  it('adds a second charge to the first', () => {
    member.charge(50);
    member.charge(25);
    expect(member.owes()).to.equal(75);
  });

  it('owes the sum of all charges', () => {
    fc.assert(
      fc.property(fc.array(fc.nat(500), { maxLength: 8 }), (charges) => {
        const debtor = new Member('Dummy Debtor');
        charges.forEach((cents) => debtor.charge(cents));
        expect(debtor.owes()).to.equal(charges.reduce((a, b) => a + b, 0));
      }),
    );
  });
});
