// Finds the calls that work, so that a mistake in one costs that call's criterion and the others go round it.
import { area, positions, sizeOf, type Size } from '../life/board';
import { FIVE_BY_FIVE } from '../life/fixed-boards';
import type { BoardCalls } from '../observe/adapter';
import type { Call } from '../observe/calls';
import { holdsPatterns } from '../observe/patterns';
import type { Line } from '../observe/scenario';
import { observation, type Submission } from '../observe/submission';
import { byCellAt, calls } from './calls';
import type { StateField } from './driver';

const ONE_CELL = { rows: 1, cols: 1 };

/** Whether some arguments give a grid with a cell of its own in each place of a size. */
export function givesGrid(
  submission: Submission,
  size: Size,
  [rows, cols] = [size.rows, size.cols],
): boolean {
  const numbers = submission.answer(
    [calls.create(rows, cols), byCellAt(size)],
    calls.cellNumbers(size.rows, size.cols),
    size,
  );
  return new Set(numbers?.flat()).size === area(size);
}

export const takesColumnsFirst = observation(
  (submission): boolean =>
    submission.inputs.oblongs.some((size) => !givesGrid(submission, size)) &&
    submission.inputs.oblongs.every((size) => givesGrid(submission, size, [size.cols, size.rows])),
);

/** The arguments that give a grid of a size: the other way round, if the constructor takes them so. */
export function argumentsFor(submission: Submission, { rows, cols }: Size): [number, number] {
  return takesColumnsFirst(submission) ? [cols, rows] : [rows, cols];
}

export function create(submission: Submission, size: Size): Call {
  return calls.create(...argumentsFor(submission, size));
}

export function fillingBy(submission: Submission, field: StateField | null): BoardCalls {
  return { setUp: (start) => [create(submission, sizeOf(start)), calls.fill(start, field)], read: byCellAt };
}

/** How cells are made alive: `null` for by `toggle`, or else the field to write where `toggle` is wrong. */
export const stateFieldOf = observation((submission): StateField | null => {
  const setting = (alive: boolean): Line[] => [
    { call: calls.setCell(alive, null) },
    { call: calls.readCells(1), expected: [[alive]] },
  ];
  const worksAlone = !submission.goesWrong({
    size: ONE_CELL,
    lines: [{ call: calls.createCell() }, ...setting(true), ...setting(false)],
  });
  if (worksAlone && holdsPatterns(submission, fillingBy(submission, null), FIVE_BY_FIVE)) return null;
  const field = submission.answer([], calls.findStateField(), ONE_CELL) ?? null;
  return worksAlone && !holdsPatterns(submission, fillingBy(submission, field), FIVE_BY_FIVE) ? null : field;
});

/** The way to fill a grid, whether or not it works. */
export const gridCalls = observation((submission) => fillingBy(submission, stateFieldOf(submission)));

export const workingCalls = observation((submission): BoardCalls | undefined =>
  holdsPatterns(submission, gridCalls(submission), FIVE_BY_FIVE) ? gridCalls(submission) : undefined,
);

/** For each cell, the cells that the constructor gave it through `addNeighbor`. */
export function told(submission: Submission, size: Size): number[][] | undefined {
  const made = submission.answer(
    [],
    calls.addNeighborCalls(argumentsFor(submission, size), size.rows, size.cols),
    size,
  );
  if (!made) return undefined;
  // `addNeighbor` may call back on the neighbour; ignore the repeats that come of that.
  const callsBack = made.some(({ byCell }) => byCell);
  return positions(size).map((_, cell) => {
    const neighbours = made.filter((each) => each.cell === cell).map(({ neighbour }) => neighbour);
    return callsBack ? [...new Set(neighbours)] : neighbours;
  });
}
