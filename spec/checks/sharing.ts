import type { Anatomy } from '../driver/anatomy';
import type { inspection } from '../driver/inspection';
import type { Exam } from '../exam';
import { area } from '../life/board';
import { STUDY } from '../life/generators';
import type { Call } from '../subject';
import type { Explanation } from '../verdict';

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

/** @param extra How many rows and columns are stand-ins, which may well be one cell. */
export function hasSharedCells({ grid = [] }: Anatomy, extra = 0): boolean {
  const margin = Math.floor(extra / 2);
  const inside = <T>(line: readonly T[]): T[] => line.slice(margin, line.length - extra + margin);
  const cells = inside(grid)
    .flatMap(inside)
    .filter((cell) => cell !== null);
  return new Set(cells).size < cells.length;
}

/** Names a state or a list of neighbours that all cells share, if the cells have none of their own. */
export function explainStatic({ subject }: Exam, setUp: readonly Call[]): Explanation | undefined {
  const { answers, crash } = subject.run([...setUp, ['anatomy'], ['sharedByCells']], area(STUDY));
  if (crash) return undefined;
  const [{ cells }, shared] = answers.slice(-2) as [Anatomy, ReturnType<typeof inspection.sharedByCells>];
  const ownStates = Object.values(cells[0]?.fields ?? {}).filter((value) => typeof value === 'boolean');
  const ownNeighbours = cells.some(({ neighbours }) => neighbours.length > 0);
  const [name] = [...(ownStates.length < 2 ? shared.states : []), ...(ownNeighbours ? [] : shared.cells)];
  if (name === undefined) return undefined;
  return {
    ...SHARED_BOARDS,
    message: `All of your cells share one ${name}, so each overwrites what the others put there.`,
  };
}
