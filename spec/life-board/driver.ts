import type { Board } from '../life/board';
import { recordConstruction, type Construction } from '../observe/sandboxed/construction';
import { plain, reachable, type Plain } from '../observe/sandboxed/contents';
import type { DriverState } from '../observe/sandboxed/driver-state';
import { findGrid } from '../observe/sandboxed/object-graph';
import { readingOf, type Reading } from '../observe/sandboxed/reading';
import { recorderOf } from '../observe/sandboxed/recorder';
import { sharedOperations } from '../observe/sandboxed/shared-operations';
import { cellCalls } from './cell-calls';

/** How a board stores its cells, and how a cell says that it is alive. */
export interface Layout {
  readonly byColumns: boolean;
  /** How many more rows, and columns, the stored grid has than the board: its stand-ins. */
  readonly extra: number;
  /** Whether the stored grid has just that shape, and no row or column more. */
  readonly isExact: boolean;
  readonly field: string;
  readonly alive: Plain;
}

/** @param extra How many rows, and how many columns, are stand-ins. */
export function withoutStandIns<T>(grid: readonly (readonly T[])[], extra: number): T[][] {
  const margin = Math.floor(extra / 2);
  const inside = <Item>(line: readonly Item[]): Item[] =>
    Array.from(line).slice(margin, line.length - extra + margin);
  return inside(grid).map(inside);
}

function give(driver: DriverState, board: Board): boolean[][] {
  const { arrayOf } = driver.realm;
  return (driver.given = arrayOf(board.map(arrayOf)));
}

function giveBlank(driver: DriverState, rows: number, cols: number): boolean[][] {
  return give(driver, new Array<boolean[]>(rows).fill(new Array<boolean>(cols).fill(false)));
}

const calls = {
  create(driver: DriverState, w: number, h: number): void {
    driver.board = driver.make('board', w, h);
  },

  createFrom(driver: DriverState, state: Board): void {
    driver.board = driver.make('board', give(driver, state));
  },

  setState(driver: DriverState, state: Board): void {
    driver.call(driver.board, 'setState', give(driver, state));
  },

  toggle(driver: DriverState, row: number, col: number): void {
    driver.call(driver.board, 'toggleState', row, col);
  },

  step(driver: DriverState): void {
    driver.call(driver.board, 'nextGeneration');
  },

  /** Reads the board by handing `getState` an array of dead cells. */
  getState(driver: DriverState, rows: number, cols: number): Reading {
    driver.call(driver.board, 'getState', giveBlank(driver, rows, cols));
    return readingOf(driver.given);
  },

  getStateOver(driver: DriverState, old: Board): Reading {
    driver.call(driver.board, 'getState', give(driver, old));
    return readingOf(driver.given);
  },

  getReturnedState(driver: DriverState, rows: number, cols: number): Reading {
    return readingOf(driver.call(driver.board, 'getState', giveBlank(driver, rows, cols)));
  },
};

function perform(driver: DriverState, [name, ...args]: readonly unknown[]): void {
  Reflect.apply(calls[name as keyof typeof calls], undefined, [driver, ...args]);
}

/** What only a grader does: looks past `getState`, and at the arrays that it handed over. */
const probes = {
  peek(driver: DriverState, { byColumns, extra, field, alive }: Layout): Reading {
    const isAlive = (cell: unknown): boolean =>
      driver.isCell(cell) &&
      plain(driver.realm.fieldsOf(cell).find(({ key }) => key === field)?.value) === alive;
    const stored = withoutStandIns(findGrid(driver, driver.board) ?? [], extra).map((line) =>
      line.map(isAlive),
    );
    return readingOf(byColumns ? stored[0]?.map((_, row) => stored.map((line) => line[row])) : stored);
  },

  /** The length of each line of the stored grid, if there is one. */
  shape(driver: DriverState): number[] | null {
    const grid = findGrid(driver, driver.board);
    return grid ? Array.from(grid, (line) => line.length) : null;
  },

  readGiven: (driver: DriverState): Reading => readingOf(driver.given),

  givenIsBoolean: ({ given }: DriverState): boolean =>
    Array.from(given).every((row) => Array.from(row).every((entry) => typeof entry === 'boolean')),

  flipGiven({ given }: DriverState): void {
    for (const row of Array.from(given)) for (let col = 0; col < row.length; col++) row[col] = !row[col];
  },

  /** Whether the board can still reach the array that it was last given, or a row of it. */
  keepsGiven(driver: DriverState): boolean {
    const roots = [driver.board, ...driver.realm.sharedVariables().map(({ value }) => value)];
    const kept = new Set(reachable(driver, roots, () => true));
    return [driver.given, ...Array.from(driver.given)].some((part) => kept.has(part));
  },

  /** How many times `getState` asks a cell something. */
  cellsAskedByGetState(driver: DriverState, rows: number, cols: number): number {
    const recorder = recorderOf(driver);
    let asked = 0;
    recorder.includeFields();
    // A call with an argument sets something, and a field that it reads meanwhile is no question either.
    recorder.listener = ({ args, nested }, proceed) => (
      (asked += Number(args.length === 0 && !nested)),
      proceed()
    );
    calls.getState(driver, rows, cols);
    return asked;
  },

  /** The board's own methods that a call goes through. */
  methodsUsedBy(driver: DriverState, call: readonly unknown[]): string[] {
    const { prototype } = driver.realm.classesNamed(driver.classes.board)[0] as {
      prototype: Record<string, unknown>;
    };
    const used = new Set<string>();
    recorderOf(driver);
    for (const method of ['setState', 'toggleState']) {
      const original = prototype[method];
      if (typeof original !== 'function') continue;
      prototype[method] = function (this: unknown, ...given: unknown[]): unknown {
        used.add(method);
        return Reflect.apply(original, this, given) as unknown;
      };
    }
    try {
      perform(driver, call);
    } catch {
      // The methods that were used up to the error are still the answer.
    }
    return [...used];
  },

  construction(driver: DriverState, call: readonly unknown[]): Construction {
    return recordConstruction(driver, () => perform(driver, call));
  },
};

export const operations = { ...sharedOperations, ...calls, ...probes, ...cellCalls };
