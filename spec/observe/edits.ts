// Which edits work, and the boards to try them on.
import {
  blank,
  inverse,
  sizeOf,
  toggled,
  withCell,
  type Board,
  type Position,
  type Size,
} from '../life/board';
import type { Edit, Move } from '../life/call-sequences';
import { type CellsToEdit } from '../life/generators';
import type { CallLog } from './call-log';
import { holdsPatterns, requireConstructorToFinish } from './patterns';
import { linesOf, type Line } from './scenario';
import { observation, type Submission } from './submission';

/** A new, dead board from each constructor that can make one of this size. */
export function deadBoards(submission: Submission, size: Size): CallLog[] {
  requireConstructorToFinish(submission);
  return submission.adapter.deadBoards(size).map((setUp) => submission.newLog(size, setUp));
}

/** What an edit should make of a board. */
export function edited(board: Board, kind: Edit, { at, state }: Pick<Move, 'at' | 'state'>): Board {
  if (kind === 'setState') return state;
  return kind === 'toggle' ? toggled(board, at) : withCell(board, at, false);
}

/** The edits that do what they should on a new board. */
export const workingEdits = observation((submission): Edit[] =>
  submission.adapter.edits.filter((kind) =>
    submission.inputs.fixedCellsToEdit.every((each) => worksOn(submission, kind, each)),
  ),
);

function worksOn(submission: Submission, kind: Edit, { start, cells }: CellsToEdit): boolean {
  const [calls, size] = [submission.boardCalls(), sizeOf(start)];
  if (!holdsPatterns(submission, calls, size)) return true;
  // These are the calls of the edits' own checks, so the sandbox has the answers already.
  const first = kind === 'die' ? start : blank(size);
  const moves =
    kind === 'setState'
      ? [start, inverse(start), start].map((state) => ({ state, at: cells[0] }))
      : (kind === 'toggle' ? [...cells, ...cells] : cells).map((at: Position) => ({ at, state: [] }));
  let board = first;
  const lines = moves.flatMap((move): Line[] => [
    { call: submission.adapter.edit({ ...move, kind }) },
    { call: calls.read(size), expected: (board = edited(board, kind, move)) },
  ]);
  return !submission.goesWrong({ size, lines: [...linesOf(calls.setUp(first)), ...lines] });
}
