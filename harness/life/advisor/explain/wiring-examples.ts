// Chooses the board on which to show wrong neighbours, where the program may have a wrong rule too.
import { type Board, type Position, type Size, sizeOf } from '../../../../spec/life/board';
import { fixedBoards } from '../../../../spec/life/fixed-boards';
import { liveNeighbours, livesNext } from '../../../../spec/life/game';
import type { Adapter } from '../../calls';
import type { Substitution } from '../../substitution';
import { stepping, THREE_BY_THREE, workingAdapter } from '../infer/adapters';
import { inferredRule } from '../infer/rule';
import { type Subject, type Tryout, wentWrong } from '../subject';
import type { Shown } from './evidence';
import { recordedCalls } from './recorded-calls';
import { type CellsShowing, cellsWrongIn, liveReferences, simplest } from './wrong-step';

/** A cell that counts one too many or too few goes wrong on about one board in three. */
const BOARDS_TO_TRY = 12;

export function boardsToTry(size: Size): readonly Board[] {
  return fixedBoards(size, BOARDS_TO_TRY);
}

/**
 * The failed test's own calls, if they show the mistake, and otherwise a step of a board of the same size. They may not,
 * since a pattern that a stand-in has put on the board is not among them, and two mistakes may make up for each other.
 */
export function attemptThatShows({ subject, run, failure }: Shown, input: Board | undefined): Tryout {
  const adapter = workingAdapter(subject);
  const recorded = subject.attempt(recordedCalls(subject, failure, run.substitution), input);
  // Only the criterion's first test makes just one step, with the usual constructor.
  const isOneStep = failure.test === 0 && adapter && inferredRule(subject);
  const showsIt = (each: Tryout): boolean => {
    const { start } = each.scenario;
    const canTell = isOneStep && start && !each.crash;
    return wentWrong(each) && (!canTell || cellsWrongIn(subject, run.substitution)(start).length > 0);
  };
  if (!adapter || !input || showsIt(recorded)) return recorded;
  const others = [input, ...boardsToTry(sizeOf(input))].map((start) =>
    subject.attempt(stepping(adapter, start), start),
  );
  return others.find(showsIt) ?? [recorded, ...others].find(wentWrong) ?? recorded;
}

/** Under a wrong rule, a board is best that still goes wrong once the student has put that rule right. */
export function simplestThatShows({ subject, run }: Shown, start: Board): Board {
  const cellsShowing = cellsWrongIn(subject, run.substitution);
  const hasWrongRule = (run.substitution as Partial<Substitution> | undefined)?.rule !== undefined;
  const starts = hasWrongRule ? [start, ...boardsToTry(sizeOf(start)), ...boardsToTry(THREE_BY_THREE)] : [];
  return (
    simplestUnderRightRule(subject, starts, cellsShowing) ??
    simplestUnderRightRule(subject, starts, cellsWrongIn(subject)) ??
    simplest(subject, start, (board) => cellsShowing(board).length > 0)
  );
}

/** The same cells, with those first that would go wrong under the right rule too. */
export function byWiringFirst(subject: Subject, cellsShowing: CellsShowing): CellsShowing {
  return (board) =>
    cellsShowing(board).toSorted(
      (a, b) => Number(isWrongByWiring(subject, board, b)) - Number(isWrongByWiring(subject, board, a)),
    );
}

function isWrongByWiring(subject: Subject, board: Board, at: Position): boolean {
  const { rule, edges } = subject.game;
  const [right, theirs] = [liveNeighbours(board, at, edges), liveReferences(subject, board, at)];
  const alive = board[at.row][at.col];
  return theirs !== undefined && livesNext(rule, alive, right) !== livesNext(rule, alive, theirs);
}

/** A step that goes wrong by the wiring, where no rule could be inferred. */
export function attemptThatStaysWrong(subject: Subject): Tryout | undefined {
  const start = simplestUnderRightRule(subject, boardsToTry(THREE_BY_THREE), cellsWrongIn(subject));
  return start && subject.attempt(stepping(workingAdapter(subject) as Adapter, start), start);
}

function simplestUnderRightRule(
  subject: Subject,
  starts: readonly Board[],
  cellsShowing: CellsShowing,
): Board | undefined {
  const staysWrong = (board: Board): boolean =>
    cellsShowing(board).some((at) => isWrongByWiring(subject, board, at));
  const first = starts.find(staysWrong);
  return first && simplest(subject, first, staysWrong);
}
