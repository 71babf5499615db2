// Watches a constructor make its cells and wire them.
import { type Class, contentsOf, isInstance, isObject, watch, type WatchedCall } from 'lifegrade/inspect';
import { positions, type Size } from 'lifegrade/life';

export interface Construction {
  readonly cellCount: number;
  /** The lines in loops that made cells again and again. A line that runs once is a call of shared code, and no loop over cells. */
  readonly makingLines: string[];
  /** Likewise the lines that handed a cell other cells, or the board. */
  readonly wiringLines: string[];
  /** What the constructor threw, if it did not finish. */
  readonly error?: unknown;
}

/** @param goesOn Whether an error is returned, and not thrown. */
export function watchedConstruction(Cell: Class, construct: () => unknown, goesOn = false): Construction {
  const watched = watch(Cell, { lines: true });
  let error: unknown;
  const calls = watched.callsDuring(() => {
    try {
      construct();
    } catch (thrown) {
      if (!goesOn) throw thrown;
      error = thrown;
    }
  });
  const holdsCell = (value: unknown, depth = 0): boolean =>
    isInstance(value, Cell) ||
    (depth < 3 && contentsOf(value).some((entry) => holdsCell(entry.value, depth + 1)));
  const repeated = (lines: string[]): string[] =>
    lines.filter((line) => lines.filter((other) => other === line).length >= 3);
  return {
    error,
    cellCount: watched.made.length,
    makingLines: repeated(watched.made.filter(({ isInCallback }) => !isInCallback).map(({ line }) => line)),
    wiringLines: repeated(
      calls.filter(({ args }) => args.some((arg) => holdsCell(arg))).map(({ line }) => line),
    ),
  };
}

/**
 * For each cell of a new grid in reading order, the numbers of the cells that it was given through `addNeighbor`.
 * One that `cellAt` gives for no place is -1.
 */
export function neighboursToldOf(
  LifeCell: Class,
  size: Size,
  construct: () => { cellAt(row: number, col: number): unknown },
  method = 'addNeighbor',
): number[][] {
  let grid!: ReturnType<typeof construct>;
  const wiringCalls = (calls: readonly WatchedCall[]): WatchedCall[] =>
    calls.flatMap((call) => [
      ...(call.member === method && isObject(call.args[0]) ? [call] : []),
      ...wiringCalls(call.calls),
    ]);
  const byGrid = watch(LifeCell, { only: method }).callsDuring(() => (grid = construct()));
  const cells = positions(size).map(({ row, col }) => grid.cellAt(row, col));
  const told = cells.map((): number[] => []);
  for (const { target, args } of wiringCalls(byGrid)) {
    told[cells.indexOf(target)]?.push(cells.indexOf(args[0]));
  }
  // `addNeighbor` may call back on the neighbour. The repeats that come of that do not count.
  const callsBack = byGrid.some((call) => call.calls.length > 0);
  return told.map((neighbours) => (callsBack ? [...new Set(neighbours)] : neighbours).sort((a, b) => a - b));
}
