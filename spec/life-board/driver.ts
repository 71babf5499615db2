import { findGrid } from '../driver/anatomy';
import type { Bench, CallTo } from '../driver/bench';
import { plain, reachable, type Plain } from '../driver/contents';
import { inspection } from '../driver/inspection';
import { readingOf, type Reading } from '../driver/reading';
import { startRecording } from '../driver/recorder';
import { recordConstruction, type Construction } from '../driver/recordings';
import type { Board } from '../life/board';

/** How a board stores its cells, and how a cell says that it is alive. */
export interface Layout {
  readonly byColumns: boolean;
  /** How many more rows, and columns, the stored grid has than the board: its stand-ins. */
  readonly extra: number;
  readonly field: string;
  readonly alive: Plain;
}

function give(bench: Bench, board: Board): boolean[][] {
  const { arrayOf } = bench.realm;
  return (bench.given = arrayOf(board.map(arrayOf)));
}

function giveBlank(bench: Bench, rows: number, cols: number): boolean[][] {
  return give(bench, new Array<boolean[]>(rows).fill(new Array<boolean>(cols).fill(false)));
}

const calls = {
  create(bench: Bench, w: number, h: number): void {
    bench.board = bench.make('board', w, h);
  },

  createFrom(bench: Bench, state: Board): void {
    bench.board = bench.make('board', give(bench, state));
  },

  setState(bench: Bench, state: Board): void {
    bench.call(bench.board, 'setState', give(bench, state));
  },

  toggle(bench: Bench, row: number, col: number): void {
    bench.call(bench.board, 'toggleState', row, col);
  },

  step(bench: Bench): void {
    bench.call(bench.board, 'nextGeneration');
  },

  /** Reads the board by handing `getState` an array of dead cells. */
  getState(bench: Bench, rows: number, cols: number): Reading {
    bench.call(bench.board, 'getState', giveBlank(bench, rows, cols));
    return readingOf(bench.given);
  },

  getStateOver(bench: Bench, old: Board): Reading {
    bench.call(bench.board, 'getState', give(bench, old));
    return readingOf(bench.given);
  },

  getReturnedState(bench: Bench, rows: number, cols: number): Reading {
    return readingOf(bench.call(bench.board, 'getState', giveBlank(bench, rows, cols)));
  },
};

/** What only a grader does: looks past `getState`, and at the arrays that it handed over. */
const probes = {
  peek(bench: Bench, { byColumns, extra, field, alive }: Layout): Reading {
    const margin = Math.floor(extra / 2);
    const inside = <T>(line: T[]): T[] => Array.from(line).slice(margin, line.length - extra + margin);
    const isAlive = (cell: unknown): boolean =>
      bench.isCell(cell) &&
      plain(bench.realm.fieldsOf(cell).find(({ key }) => key === field)?.value) === alive;
    const stored = inside(findGrid(bench, bench.board) ?? []).map((line) => inside(line).map(isAlive));
    return readingOf(byColumns ? stored[0]?.map((_, row) => stored.map((line) => line[row])) : stored);
  },

  /** The length of each line of the stored grid, if there is one. */
  shape(bench: Bench): number[] | null {
    const grid = findGrid(bench, bench.board);
    return grid ? Array.from(grid, (line) => line.length) : null;
  },

  readGiven: (bench: Bench): Reading => readingOf(bench.given),

  givenIsBoolean: ({ given }: Bench): boolean =>
    Array.from(given).every((row) => Array.from(row).every((entry) => typeof entry === 'boolean')),

  flipGiven({ given }: Bench): void {
    for (const row of Array.from(given)) for (let col = 0; col < row.length; col++) row[col] = !row[col];
  },

  /** Whether the board can still reach the array that it was last given, or a row of it. */
  keepsGiven(bench: Bench): boolean {
    const roots = [bench.board, ...bench.realm.sharedVariables().map(({ value }) => value)];
    const kept = new Set(reachable(bench, roots, () => true));
    return [bench.given, ...Array.from(bench.given)].some((part) => kept.has(part));
  },

  /** How many times `getState` asks a cell something. */
  cellsAskedByGetState(bench: Bench, rows: number, cols: number): number {
    const recorder = startRecording(bench);
    let asked = 0;
    recorder.deepen();
    recorder.listener = (_use, proceed) => (asked++, proceed());
    calls.getState(bench, rows, cols);
    return asked;
  },

  /** The board's own methods that a call goes through. */
  methodsUsedBy(bench: Bench, [name, ...args]: CallTo<typeof calls>): string[] {
    const { prototype } = bench.realm.classesNamed(bench.classes.board)[0] as {
      prototype: Record<string, unknown>;
    };
    const used = new Set<string>();
    startRecording(bench);
    for (const method of ['setState', 'toggleState']) {
      const original = prototype[method];
      if (typeof original !== 'function') continue;
      prototype[method] = function (this: unknown, ...given: unknown[]): unknown {
        used.add(method);
        return Reflect.apply(original, this, given) as unknown;
      };
    }
    try {
      Reflect.apply(calls[name], undefined, [bench, ...args]);
    } catch {
      // The way to the fault is what was asked for.
    }
    return [...used];
  },

  construction(bench: Bench, [name, ...args]: CallTo<typeof calls>): Construction {
    return recordConstruction(bench, () => void Reflect.apply(calls[name], undefined, [bench, ...args]));
  },
};

export const driver = { operations: { ...inspection, ...calls, ...probes } };

export type PublicCall = CallTo<typeof calls>;
export type BoardCall = CallTo<typeof driver.operations>;
