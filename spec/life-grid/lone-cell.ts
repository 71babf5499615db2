// A LifeCell with no grid, as the middle of a 3 by 3 square.
import { MIDDLE } from '../diagnose/lone-cell-fit';
import { cellsOf, fromPicture, picture, sameBoard, type Board } from '../life/board';
import { NEIGHBOURHOODS, ONE_OF_EACH_COUNT } from '../life/fixed-boards';
import type { LoneCell } from '../observe/adapter';
import type { Call } from '../observe/calls';
import { CannotObserve } from '../observe/errors';
import { readBoard } from '../observe/sandboxed/reading';
import { linesOf } from '../observe/scenario';
import { observation, type Submission } from '../observe/submission';
import { calls } from './calls';
import { stateFieldOf } from './working-calls';

const ONE_CELL = { rows: 1, cols: 1 };
export const [PLAN, ACT] = [calls.callCell('plan'), calls.callCell('act')];

/** `foreign` neighbours have the `Cell` interface, and are no `LifeCell`s. */
type NeighbourKind = 'foreign' | 'own';

export function cellAmong(
  submission: Submission,
  neighbourhood: Board,
  kind = neighbourKind(submission),
): Call[] {
  const [states, field] = [cellsOf(neighbourhood), stateFieldOf(submission)];
  return [
    calls.createCell(),
    calls.setCell(states[MIDDLE], field),
    calls.addNeighbours(states.toSpliced(MIDDLE, 1), kind, field),
  ];
}

/** The cell and the first of its neighbours as one row, after some calls, unless they crash. */
function statesAfter(submission: Submission, made: readonly Call[], count = 1): Board | undefined {
  const reading = submission.answer(made, calls.readCells(count), ONE_CELL);
  return reading && readBoard(reading);
}

/** A neighbourhood in which a cell works with other `LifeCell`s around it, and otherwise with any other `Cell`. */
export const whereForeignCellsDiffer = observation((submission): Board | undefined => {
  const outcome = (neighbourhood: Board, kind: NeighbourKind): boolean | undefined =>
    statesAfter(submission, [...cellAmong(submission, neighbourhood, kind), PLAN, ACT])?.[0][0];
  const own = statesAfter(submission, cellAmong(submission, fromPicture(['O.O', '...', '...']), 'own'), 4);
  if (outcome(NEIGHBOURHOODS[0], 'own') === undefined || !own || picture(own)[0] !== '.O.O') return undefined;
  return ONE_OF_EACH_COUNT.find(
    (each) => outcome(each, 'own') !== undefined && outcome(each, 'own') !== outcome(each, 'foreign'),
  );
});

function neighbourKind(submission: Submission): NeighbourKind {
  return whereForeignCellsDiffer(submission) ? 'own' : 'foreign';
}

export function isAliveWhenNew(submission: Submission): boolean {
  return statesAfter(submission, [calls.createCell()])?.[0][0] === true;
}

export function canBeMadeAlive(submission: Submission): boolean {
  return (
    statesAfter(submission, [calls.createCell(), calls.setCell(true, stateFieldOf(submission))])?.[0][0] ===
    true
  );
}

function planChangesState(submission: Submission): boolean {
  return ONE_OF_EACH_COUNT.some((each) => {
    const [before, after] = [[], [PLAN]].map(
      (more) => statesAfter(submission, [...cellAmong(submission, each), ...more]) ?? [],
    );
    return !sameBoard(before, after);
  });
}

export function loneCell(submission: Submission): LoneCell {
  return {
    stepping(neighbourhood, outcome, generations = 1) {
      const steps = Array.from({ length: generations }, () => [PLAN, ACT]).flat();
      const lines = [
        ...linesOf([...cellAmong(submission, neighbourhood), ...steps]),
        { call: calls.readCells(1), expected: [[outcome]] },
      ];
      return { size: ONE_CELL, lines, setUp: 2 };
    },
    outcomes(neighbourhoods) {
      const marks = neighbourhoods.map((each) => picture(each).join(''));
      return submission.answer([], calls.stepEach(marks, stateFieldOf(submission)), {
        rows: marks.length,
        cols: 1,
      });
    },
    requireVisibleRule(alive, ignoresNeighbours) {
      if (alive && !canBeMadeAlive(submission)) throw new CannotObserve('a live cell');
      // A plan() that takes the new state itself, which act() then undoes, hides the rule that it follows.
      if (ignoresNeighbours && planChangesState(submission)) {
        throw new CannotObserve('a plan that changes nothing');
      }
    },
  };
}
