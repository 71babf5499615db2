// Turns a sequence of moves into calls, with what each reading should see.
import { area, placed, sizeOf, type Board, type Size } from '../life/board';
import type { CallSequence } from '../life/call-sequences';
import { calls } from './calls';
import { edited } from './edits';
import { holdsPatterns } from './patterns';
import { linesOf, type Line, type Scenario } from './scenario';
import type { Submission } from './submission';

/**
 * @param step What a step should make of a board.
 * @returns Nothing if one of the boards is of a size that cannot be made.
 */
export function scenarioOf(
  submission: Submission,
  { boards, moves }: CallSequence,
  step: (board: Board) => Board,
): Scenario | undefined {
  const { adapter } = submission;
  const [ways, { read }] = [adapter.allWorkingCalls(), submission.boardCalls()];
  const sizes = moves.map(({ slot }) => sizeOf(boards[slot].start));
  if (!sizes.every((size) => holdsPatterns(submission, ways[0], size))) return undefined;

  const lines: Line[] = [];
  /** What each board should show by now, in the order in which they were made. */
  const states = new Map<number, Board>();
  let current = 0;
  const turnTo = (slot: number): Board => {
    const { start, way } = boards[slot];
    const isNew = !states.has(slot);
    if (isNew) states.set(slot, start);
    const number = [...states.keys()].indexOf(slot);
    if (number !== current) lines.push({ call: calls.use((current = number)) });
    if (isNew) lines.push(...linesOf(ways[way].setUp(start)));
    return states.get(slot) as Board;
  };
  const reading = (board: Board): Line => ({ call: read(sizeOf(board)), expected: board });

  for (const { kind, slot, at, state } of moves) {
    const board = turnTo(slot);
    const size = sizeOf(board);
    if (kind === 'read') {
      lines.push(reading(board));
      continue;
    }
    const move = { at: { row: at.row % size.rows, col: at.col % size.cols }, state: placed(state, size) };
    lines.push({ call: kind === 'step' ? calls.step() : adapter.edit({ ...move, kind }) });
    states.set(slot, kind === 'step' ? step(board) : edited(board, kind, move));
  }
  for (const slot of states.keys()) lines.push(reading(turnTo(slot)));
  return { lines, size: sizes.reduce((a: Size, b) => (area(b) > area(a) ? b : a)) };
}
