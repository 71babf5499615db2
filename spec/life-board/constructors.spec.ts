import { expect } from 'chai';
import fc from 'fast-check';
import { blank, inverse, sizeOf } from '../life/board';
import { trying } from '../life/generators';
import type { Call } from '../observe/calls';
import { requireConstructorToFinish, wiringCrash } from '../observe/patterns';
import { criterion } from '../suite/criterion';
import { bySize, calls } from './calls';
import {
  constructorCallsSetState,
  getStateOverwrites,
  givesShape,
  inheritsFromSetState,
  noConstructorMakes,
} from './constructors';
import { sizeConstructor, stateConstructor } from './criteria';
import { explainSizeConstructor, explainStateConstructor, explainWrongShape } from './explain-calls';

export function checkConstructors(): void {
  criterion(sizeConstructor, (submission) => {
    // This looks at the stored cells, since a getState that follows its argument's size would hide a wrong one.
    it('new LifeBoard(w, h) has w columns and h rows', () => {
      fc.assert(
        fc.property(submission.inputs.sizes(), (size) => {
          expect(givesShape(submission, bySize(size), size)).to.equal(true);
        }),
        trying([...submission.inputs.smallSizes.slice(0, 4), ...submission.inputs.largeSizes.slice(0, 2)], 0),
      );
    });
  }).explainedBy(explainWrongShape);

  criterion(sizeConstructor, (submission) => {
    it('new LifeBoard(w, h) is all dead', () => {
      requireConstructorToFinish(submission);
      fc.assert(
        fc.property(submission.inputs.sizes(), (size) => {
          if (wiringCrash(submission, size)) return;
          const board = submission.newLog(size).call(bySize(size));
          expect(board.read()).to.deep.equal(blank(size));
          if (size.rows > 3 || !getStateOverwrites(submission, size)) return;
          expect(board.read(calls.getStateOver(inverse(blank(size))))).to.deep.equal(blank(size));
        }),
        trying([...submission.inputs.smallSizes, ...submission.inputs.largeSizes], 3),
      );
    });
  }).explainedBy(explainSizeConstructor);

  criterion(stateConstructor, (submission) => {
    it('new LifeBoard(state) copies the size and the cells, and leaves its argument alone', () => {
      requireConstructorToFinish(submission);
      fc.assert(
        fc.property(submission.inputs.boards(6), (state) => {
          const size = sizeOf(state);
          if (
            noConstructorMakes(submission, size) ||
            inheritsFromSetState(submission, state, calls.flipGiven())
          ) {
            return;
          }
          if (submission.crashIn([calls.createFrom(state)], size) && wiringCrash(submission, size)) return;
          const board = submission.newLog(size).call(calls.createFrom(state));
          expect(board.read(calls.readGiven())).to.deep.equal(state);
          expect(board.read()).to.deep.equal(state);
          expect(board.call(calls.flipGiven()).read()).to.deep.equal(state);
        }),
        trying(submission.inputs.oneOfEachSize, 3),
      );
    });

    it('new LifeBoard(state) keeps no hold of its argument', () => {
      const [, state] = submission.inputs.aFewBoards;
      const keepsIt = (...setUp: Call[]): boolean =>
        submission.answer(setUp, calls.keepsGiven(), sizeOf(state)) ?? false;
      const isSetStatesMistake =
        keepsIt(bySize(sizeOf(state)), calls.setState(state)) && constructorCallsSetState(submission, state);
      if (!isSetStatesMistake) expect(keepsIt(calls.createFrom(state))).to.equal(false);
    });
  }).explainedBy(explainStateConstructor);
}
