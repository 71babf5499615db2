import { FIVE_BY_FIVE } from '../life/fixed-boards';
import { calls, type Call } from '../observe/calls';
import type { Submission } from '../observe/submission';
import type { Explanation, Finding } from './finding';

export const SHARED_CELLS: Explanation = {
  diagnosis: 'shared-cells',
  message: 'One and the same cell stands in several places on your board, so they all change together.',
  hint: "An array's fill method puts the very same object in every place. Each place needs a cell of its own, and each row an array of its own.",
};

export const SHARED_BOARDS: Explanation = {
  diagnosis: 'static-state',
  message: "Two boards get in each other's way: what is done to one changes the other.",
  hint: 'A static field, or a variable outside the class, exists only once. Each board and each cell needs its own.',
};

/** Names a state or a list of neighbours that all cells share, if the cells have none of their own. */
export function explainStatic(submission: Submission, setUp: readonly Call[]): Finding | undefined {
  const cells = submission.answer(setUp, calls.objectGraph(), FIVE_BY_FIVE)?.cells;
  const shared = submission.answer(setUp, calls.sharedByCells(), FIVE_BY_FIVE);
  if (!cells || !shared) return undefined;
  const ownStates = Object.values(cells[0]?.fields ?? {}).filter((value) => typeof value === 'boolean');
  const ownNeighbours = cells.some(({ neighbours }) => neighbours.length > 0);
  const [name] = [...(ownStates.length < 2 ? shared.states : []), ...(ownNeighbours ? [] : shared.cells)];
  if (name === undefined) return undefined;
  return {
    ...SHARED_BOARDS,
    message: `All of your cells share one ${name}, so each overwrites what the others put there.`,
    places: submission.outlineOf('cell')?.fields.filter((field) => field.name === name),
  };
}
