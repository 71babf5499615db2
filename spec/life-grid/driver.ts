import { anatomyOf, frameOf, type Anatomy } from '../driver/anatomy';
import type { Bench, CallTo } from '../driver/bench';
import { plainFields, type Plain } from '../driver/contents';
import { inspection } from '../driver/inspection';
import { readingOf, type Reading } from '../driver/reading';
import { isObject } from '../driver/realm';
import { startRecording } from '../driver/recorder';
import type { Board } from '../life/board';

/** How to make a cell alive or dead when `toggle` cannot be trusted to. */
export interface StateField {
  readonly name: string;
  readonly alive: Plain;
  readonly dead: Plain;
}

/** One call of `addNeighbor`, by the cells' numbers in reading order; -1 is no cell of the grid. */
export interface Introduction {
  readonly cell: number;
  readonly neighbour: number;
  /** Whether a cell made the call, and not the grid. */
  readonly byCell: boolean;
}

function cellAt(bench: Bench, row: number, col: number): object {
  return bench.call(bench.board, 'cellAt', row, col) as object;
}

function cellsOf(bench: Bench, rows: number, cols: number): object[][] {
  return Array.from({ length: rows }, (_, row) =>
    Array.from({ length: cols }, (_cell, col) => cellAt(bench, row, col)),
  );
}

function setAlive(bench: Bench, cell: object, alive: boolean, field: StateField | null): void {
  if (Boolean(bench.call(cell, 'isAlive')) === alive) return;
  if (!field) return void bench.call(cell, 'toggle');
  bench.realm.setField(cell, field.name, alive ? field.alive : field.dead);
}

const gridCalls = {
  create(bench: Bench, rows: number, cols: number): void {
    bench.board = bench.make('board', rows, cols);
  },

  /** Makes a grid show a board, by `toggle` unless a field is given. */
  fill(bench: Bench, board: Board, field: StateField | null): void {
    const fresh = Boolean(bench.call(cellAt(bench, 0, 0), 'isAlive'));
    board.forEach((line, row) => {
      for (let col = line.indexOf(!fresh); col >= 0; col = line.indexOf(!fresh, col + 1)) {
        setAlive(bench, cellAt(bench, row, col), !fresh, field);
      }
    });
  },

  toggle: (bench: Bench, row: number, col: number): void =>
    void bench.call(cellAt(bench, row, col), 'toggle'),
  die: (bench: Bench, row: number, col: number): void => void bench.call(cellAt(bench, row, col), 'die'),
  plan: (bench: Bench): void => void bench.call(bench.board, 'plan'),

  step(bench: Bench): void {
    bench.call(bench.board, 'plan');
    bench.call(bench.board, 'act');
  },

  /** Calls the student's methods directly, since a sample asks for tens of thousands of cells. */
  read(bench: Bench, rows: number, cols: number): Reading {
    const grid = bench.board as { cellAt(row: number, col: number): { isAlive(): unknown } };
    const reading: number[][] = [];
    bench.call(cellAt(bench, 0, 0), 'isAlive');
    for (let row = 0; row < rows; row++) {
      const line = (reading[row] = [cols]);
      for (let col = 0; col < cols; col++) if (grid.cellAt(row, col).isAlive()) line.push(col);
    }
    return reading;
  },
};

/** A `Cell` that is no `LifeCell`: it has the interface, and nothing else to look at. */
function foreignCell(bench: Bench, alive: boolean): object {
  let state = alive;
  return Object.assign(new bench.realm.global.Object(), {
    isAlive: () => state,
    toggle: () => void (state = !state),
    die: () => void (state = false),
    addNeighbor: () => undefined,
    plan: () => undefined,
    act: () => undefined,
  });
}

/** For these, the bench's board is a list: a cell with no grid, and then its neighbours. */
const loneCalls = {
  createCell(bench: Bench): void {
    bench.board = [bench.make('cell')];
  },

  setCell(bench: Bench, alive: boolean, field: StateField | null): void {
    setAlive(bench, (bench.board as object[])[0], alive, field);
  },

  addNeighbours(
    bench: Bench,
    states: readonly boolean[],
    kind: 'foreign' | 'own',
    field: StateField | null,
  ): void {
    const cells = bench.board as object[];
    for (const alive of states) {
      const neighbour = kind === 'foreign' ? foreignCell(bench, alive) : bench.make('cell');
      if (kind === 'own') setAlive(bench, neighbour, alive, field);
      bench.call(cells[0], 'addNeighbor', neighbour);
      cells.push(neighbour);
    }
  },

  tellCell(bench: Bench, method: 'toggle' | 'die' | 'plan' | 'act'): void {
    bench.call((bench.board as object[])[0], method);
  },

  /** Steps a new cell in each of some neighbourhoods. Each is nine marks, of which the fifth is the cell's own. */
  stepEach(bench: Bench, neighbourhoods: readonly string[], field: StateField | null): boolean[] {
    const around = [0, 1, 2, 3, 5, 6, 7, 8].map((mark) => ({
      mark,
      '.': foreignCell(bench, false),
      O: foreignCell(bench, true),
    }));
    return neighbourhoods.map((marks) => {
      const cell = bench.make('cell');
      setAlive(bench, cell, marks[4] === 'O', field);
      for (const each of around) bench.call(cell, 'addNeighbor', each[marks[each.mark] as '.' | 'O']);
      for (const method of ['plan', 'act']) bench.call(cell, method);
      return Boolean(bench.call(cell, 'isAlive'));
    });
  },

  /** One row: the cell, and then as many of its neighbours as are asked for. */
  readCells(bench: Bench, count: number): Reading {
    return readingOf([
      (bench.board as object[]).slice(0, count).map((cell) => Boolean(bench.call(cell, 'isAlive'))),
    ]);
  },
};

const probes = {
  /** The cells are those that `cellAt` gives, however they are stored. */
  anatomyByCellAt(bench: Bench, rows: number, cols: number): Anatomy {
    const stored = frameOf(bench);
    const { grid, cells } = frameOf(bench, cellsOf(bench, rows, cols));
    return anatomyOf(bench, { grid, cells, parts: stored.parts });
  },

  /** Whether `cellAt` gives a `LifeCell`, and the same one each time. */
  keepsItsCells(bench: Bench, rows: number, cols: number): { lifeCells: boolean; same: boolean } {
    const [first, second] = [0, 1].map(() => cellsOf(bench, rows, cols).flat());
    return {
      lifeCells: first.every((cell) => bench.isCell(cell)),
      same: first.every((cell, index) => cell === second[index]),
    };
  },

  /** For each place, the number of the first place that has the same cell. */
  cellNumbers(bench: Bench, rows: number, cols: number): number[][] {
    const grid = cellsOf(bench, rows, cols);
    const cells = grid.flat();
    return grid.map((line) => line.map((cell) => cells.indexOf(cell)));
  },

  /** Makes a grid, and lists the calls of `addNeighbor` by which it was wired. */
  introductions(bench: Bench, create: readonly [number, number], rows: number, cols: number): Introduction[] {
    const recorder = startRecording(bench);
    const heard: { cell: unknown; neighbour: unknown; byCell: boolean }[] = [];
    recorder.listener = ({ cell, member, args, nested }, proceed) => {
      if (member === 'addNeighbor') heard.push({ cell, neighbour: args[0], byCell: nested });
      return proceed();
    };
    gridCalls.create(bench, ...create);
    recorder.listener = undefined;
    const cells: unknown[] = cellsOf(bench, rows, cols).flat();
    return heard
      .filter(({ neighbour }) => isObject(neighbour))
      .map(({ cell, neighbour, byCell }) => ({
        cell: cells.indexOf(cell),
        neighbour: cells.indexOf(neighbour),
        byCell,
      }));
  },

  /** Finds the field that `isAlive` answers from, by trying each with the values that a state takes. */
  findStateField(bench: Bench): StateField | null {
    const born = bench.make('cell');
    const fresh = plainFields(bench, born);
    try {
      for (let count = 0; count < 3; count++) bench.call(born, 'addNeighbor', foreignCell(bench, true));
      for (const method of ['plan', 'act']) bench.call(born, method);
    } catch {
      // A cell that cannot be born yet still leaves the usual values to try.
    }
    for (const [name, dead] of Object.entries(fresh)) {
      for (const alive of [true, 1, plainFields(bench, born)[name]]) {
        const cell = bench.make('cell');
        const field = { name, alive, dead };
        if (bench.call(cell, 'isAlive')) return null;
        setAlive(bench, cell, true, field);
        if (bench.call(cell, 'isAlive')) return field;
      }
    }
    return null;
  },
};

export const driver = { operations: { ...inspection, ...gridCalls, ...loneCalls, ...probes } };

export type GridCall = CallTo<typeof driver.operations>;
