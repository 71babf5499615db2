import { expect } from 'chai';
import fc from 'fast-check';
import { explainByAssertion } from '../diagnose/evidence';
import { population } from '../life/board';
import { boards } from '../life/generators';
import { CannotObserve } from '../observe/errors';
import { runCheck } from './run-check';

function outcomeOf(body: () => unknown, explain = explainByAssertion) {
  return runCheck({ title: '', body, explain, status: 'fail' }, { stopped: new Set() } as never, 1);
}

describe('a check', () => {
  it('cannot pass by being async, or by skipping every input', () => {
    expect(() => outcomeOf(async () => undefined)).to.throw('may not be async');
    expect(() => outcomeOf(() => fc.assert(fc.property(boards(), () => fc.pre(false))))).to.throw(
      'skipped too many',
    );
  });

  it("fails the student with a chai assertion's own message", () => {
    expect(outcomeOf(() => expect(1, 'It should be two.').to.equal(2))).to.deep.equal({
      status: 'fail',
      finding: { message: 'It should be two.' },
    });
  });

  it("fails with chai's message where it has none of its own", () => {
    expect(outcomeOf(() => expect(1).to.equal(2))).to.have.nested.property(
      'finding.message',
      'expected 1 to equal 2',
    );
  });

  it("hands a property's shrunk input to its explanation", () => {
    const property = () =>
      fc.assert(fc.property(boards(), (board) => void expect(population(board)).to.be.below(2)));
    const explain = (_, { input }) => ({
      message: `${input.length * input[0].length} cells, ${population(input)} alive`,
    });
    expect(outcomeOf(property, explain as never))
      .to.have.nested.property('finding.message')
      .that.matches(/^[46] cells, 2 alive$/);
  });

  it('is blocked when it cannot run, inside a property too', () => {
    const cannotRun = () => {
      throw new CannotObserve('a step');
    };
    expect(outcomeOf(() => fc.assert(fc.property(boards(), cannotRun)))).to.include({
      status: 'blocked',
      need: 'a step',
    });
  });

  it('charges nobody for a fault of its own', () => {
    expect(() => outcomeOf(() => fc.assert(fc.property(boards(), (board) => board[99][0])))).to.throw(
      TypeError,
    );
  });
});
