// Compares a board that has been running with a new one that shows the same pattern.
import { differences, onBorder, sizeOf, type Board, type Position } from '../life/board';
import { BOARDS_TO_RUN } from '../life/fixed-boards';
import { nextGeneration } from '../life/game';
import { calls, type Call } from '../observe/calls';
import { canBeBuilt } from '../observe/patterns';
import { readBoard } from '../observe/sandboxed/reading';
import { callsOf, type Trial } from '../observe/scenario';
import { generationsOf, stepped, steppingScenario } from '../observe/steps';
import { observation, type Submission } from '../observe/submission';
import { findingOf } from './evidence';
import type { Explain, Explanation } from './finding';

const GENERATIONS = 4;

/** A cell that the two boards do not treat alike. */
interface Disagreement {
  readonly at: Position;
  readonly runningIsRight: boolean;
  readonly runningKeptIt: boolean;
}

function disagreements(submission: Submission, start: Board): Disagreement[] {
  if (!submission.goesWrong(steppingScenario(submission, start, GENERATIONS))) return [];
  if (!canBeBuilt(submission, sizeOf(start))) return [];
  const { boards } = generationsOf(submission, start, GENERATIONS);
  return boards.slice(1).flatMap((running, index) => {
    const previous = boards[index];
    const right = nextGeneration(previous, submission.game);
    return differences(stepped(submission, previous) ?? running, running).map(({ row, col }) => ({
      at: { row, col },
      runningIsRight: running[row]?.[col] === right[row]?.[col],
      runningKeptIt: running[row]?.[col] === previous[row]?.[col],
    }));
  });
}

/** The cells that go wrong in a later generation, though a new board with the same pattern gets them right. */
export function cellsThatGoWrongLater(submission: Submission, start: Board): Position[] {
  return disagreements(submission, start).flatMap(({ at, runningIsRight }) => (runningIsRight ? [] : [at]));
}

/** Whether only cells on the border go wrong later, as when cells beyond the edge come alive. */
export const onlyBorderGoesWrongLater = observation((submission): boolean => {
  const cells = BOARDS_TO_RUN.flatMap((start) => cellsThatGoWrongLater(submission, start));
  return cells.length > 2 && cells.every((at) => onBorder(sizeOf(BOARDS_TO_RUN[0]), at));
});

/** Whether cells go wrong in the first generation only, before any next state has been set. */
export function isWrongOnlyAtFirst(submission: Submission): boolean {
  const later = BOARDS_TO_RUN.flatMap((start) => disagreements(submission, start)).filter(
    (each) => each.runningIsRight,
  );
  return later.length > 0 && later.every(({ runningKeptIt }) => runningKeptIt);
}

export const STALE: Explanation = {
  diagnosis: 'stale-next-state',
  message: "A cell's next state is not worked out afresh every time, so an old one is left over and used.",
  hint: 'Check that every path through your rules sets the next state, even where the cell stays as it is.',
};

/**
 * Confirms that a wrong step uses an old next state: changing some two-valued field just before the step,
 * one that does not show on the board, changes what becomes of a wrong cell.
 */
export function usesOldNextState(submission: Submission, { scenario, mismatch }: Trial): boolean {
  const all = callsOf(scenario);
  const lastStep = all.findLastIndex(([operation]) => operation === 'step');
  if (!mismatch || lastStep < 0) return false;
  const [before, size] = [all.slice(0, lastStep), sizeOf(mismatch.expected)];
  const boardAfter = (...more: Call[]): Board =>
    readBoard(
      submission.answer([...before, ...more], submission.boardCalls().read(size), scenario.size) ?? [],
    );
  const cells = submission.answer(before, calls.objectGraph(), scenario.size)?.cells ?? [];
  const isState = (name: string): boolean =>
    typeof cells[0].fields[name] === 'boolean' ||
    submission.outlineOf('cell')?.fields.every(({ holds }) => holds !== 'boolean') === true;
  return Object.keys(cells[0]?.fields ?? {})
    .filter(isState)
    .some((name) => {
      if (differences(boardAfter(), boardAfter(calls.invertField(name))).length > 0) return false;
      const changed = boardAfter(calls.invertField(name), calls.step());
      return differences(mismatch.expected, mismatch.actual).some(
        ({ row, col }) => changed[row]?.[col] === mismatch.expected[row][col],
      );
    });
}

const LATER = 'The first generation is right, but a later one is not.';

export const explainCarryOver: Explain = (submission, { input }) => {
  const start = input as Board;
  const trial = submission.attempt(steppingScenario(submission, start, GENERATIONS));
  const earlier = trial.scenario.lines.slice(0, -1).findLast(({ expected }) => expected)?.expected;
  const message = earlier ? LATER : 'A board that has been running does not step as a new one does.';
  const explanation = onlyBorderGoesWrongLater(submission)
    ? {
        message,
        hint: 'Only cells on the edge go wrong. Are there cells beyond it that can come alive: stand-ins, or a row or column too many?',
      }
    : earlier && usesOldNextState(submission, trial)
      ? STALE
      : {
          message,
          hint: 'Something is carried over from one generation to the next. Is there a count that is never reset?',
        };
  const finding = findingOf(submission, trial, explanation);
  return {
    ...finding,
    boards: { ...finding.boards, start: earlier ?? start },
    isCarriedOver: !onlyBorderGoesWrongLater(submission),
  };
};
