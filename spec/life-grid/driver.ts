import type { Board } from '../life/board';
import { plainFields, type Plain } from '../observe/sandboxed/contents';
import type { DriverState } from '../observe/sandboxed/driver-state';
import { objectGraphOf, partsOf, type ObjectGraph } from '../observe/sandboxed/object-graph';
import { readingOf, type Reading } from '../observe/sandboxed/reading';
import { isObject } from '../observe/sandboxed/realm';
import { recorderOf } from '../observe/sandboxed/recorder';
import { sharedOperations } from '../observe/sandboxed/shared-operations';

/** How to make a cell alive or dead when `toggle` cannot be trusted to. */
export interface StateField {
  readonly name: string;
  readonly alive: Plain;
  readonly dead: Plain;
}

/** One call of `addNeighbor`, by the cells' numbers in reading order; -1 is no cell of the grid. */
export interface AddNeighborCall {
  readonly cell: number;
  readonly neighbour: number;
  /** Whether a cell made the call, and not the grid. */
  readonly byCell: boolean;
}

function cellAt(driver: DriverState, row: number, col: number): object {
  return driver.call(driver.board, 'cellAt', row, col) as object;
}

function cellsOf(driver: DriverState, rows: number, cols: number): object[][] {
  return Array.from({ length: rows }, (_, row) =>
    Array.from({ length: cols }, (_cell, col) => cellAt(driver, row, col)),
  );
}

function setAlive(driver: DriverState, cell: object, alive: boolean, field: StateField | null): void {
  if (Boolean(driver.call(cell, 'isAlive')) === alive) return;
  if (!field) return void driver.call(cell, 'toggle');
  driver.realm.setField(cell, field.name, alive ? field.alive : field.dead);
}

const gridCalls = {
  create(driver: DriverState, rows: number, cols: number): void {
    driver.board = driver.make('board', rows, cols);
  },

  /** Makes a grid show a board, by `toggle` unless a field is given. */
  fill(driver: DriverState, board: Board, field: StateField | null): void {
    const fresh = Boolean(driver.call(cellAt(driver, 0, 0), 'isAlive'));
    board.forEach((line, row) => {
      for (let col = line.indexOf(!fresh); col >= 0; col = line.indexOf(!fresh, col + 1)) {
        setAlive(driver, cellAt(driver, row, col), !fresh, field);
      }
    });
  },

  toggle: (driver: DriverState, row: number, col: number): void =>
    void driver.call(cellAt(driver, row, col), 'toggle'),
  die: (driver: DriverState, row: number, col: number): void =>
    void driver.call(cellAt(driver, row, col), 'die'),
  plan: (driver: DriverState): void => void driver.call(driver.board, 'plan'),

  step(driver: DriverState): void {
    driver.call(driver.board, 'plan');
    driver.call(driver.board, 'act');
  },

  /** Calls the student's methods directly, since a sample asks for tens of thousands of cells. */
  read(driver: DriverState, rows: number, cols: number): Reading {
    const grid = driver.board as { cellAt(row: number, col: number): { isAlive(): unknown } };
    const reading: number[][] = [];
    driver.call(cellAt(driver, 0, 0), 'isAlive');
    for (let row = 0; row < rows; row++) {
      const line = (reading[row] = [cols]);
      for (let col = 0; col < cols; col++) if (grid.cellAt(row, col).isAlive()) line.push(col);
    }
    return reading;
  },
};

/** A `Cell` that is no `LifeCell`: it has the interface, and nothing else to look at. */
function foreignCell(driver: DriverState, alive: boolean): object {
  let state = alive;
  return Object.assign(new driver.realm.global.Object(), {
    isAlive: () => state,
    toggle: () => void (state = !state),
    die: () => void (state = false),
    addNeighbor: () => undefined,
    plan: () => undefined,
    act: () => undefined,
  });
}

/** For these, `driver.board` is a list: a cell with no grid, and then its neighbours. */
const loneCalls = {
  createCell(driver: DriverState): void {
    driver.board = [driver.make('cell')];
  },

  setCell(driver: DriverState, alive: boolean, field: StateField | null): void {
    setAlive(driver, (driver.board as object[])[0], alive, field);
  },

  addNeighbours(
    driver: DriverState,
    states: readonly boolean[],
    kind: 'foreign' | 'own',
    field: StateField | null,
  ): void {
    const cells = driver.board as object[];
    for (const alive of states) {
      const neighbour = kind === 'foreign' ? foreignCell(driver, alive) : driver.make('cell');
      if (kind === 'own') setAlive(driver, neighbour, alive, field);
      driver.call(cells[0], 'addNeighbor', neighbour);
      cells.push(neighbour);
    }
  },

  callCell(driver: DriverState, method: 'toggle' | 'die' | 'plan' | 'act'): void {
    driver.call((driver.board as object[])[0], method);
  },

  /** Steps a new cell in each of some neighbourhoods. Each is nine marks, of which the fifth is the cell's own. */
  stepEach(driver: DriverState, neighbourhoods: readonly string[], field: StateField | null): boolean[] {
    const around = [0, 1, 2, 3, 5, 6, 7, 8].map((mark) => ({
      mark,
      '.': foreignCell(driver, false),
      O: foreignCell(driver, true),
    }));
    return neighbourhoods.map((marks) => {
      const cell = driver.make('cell');
      setAlive(driver, cell, marks[4] === 'O', field);
      for (const each of around) driver.call(cell, 'addNeighbor', each[marks[each.mark] as '.' | 'O']);
      for (const method of ['plan', 'act']) driver.call(cell, method);
      return Boolean(driver.call(cell, 'isAlive'));
    });
  },

  /** Whether `isAlive` gives anything at all, as it does not from a field that was never set. */
  answersIsAlive: (driver: DriverState): boolean =>
    (driver.call((driver.board as object[])[0], 'isAlive') ?? null) !== null,

  /** One row: the cell, and then as many of its neighbours as are asked for. */
  readCells(driver: DriverState, count: number): Reading {
    return readingOf([
      (driver.board as object[]).slice(0, count).map((cell) => Boolean(driver.call(cell, 'isAlive'))),
    ]);
  },
};

const probes = {
  /** The cells are those that `cellAt` gives, however they are stored. */
  graphByCellAt(driver: DriverState, rows: number, cols: number): ObjectGraph {
    const stored = partsOf(driver);
    const { grid, cells } = partsOf(driver, cellsOf(driver, rows, cols));
    return objectGraphOf(driver, { grid, cells, parts: stored.parts });
  },

  /** Whether `cellAt` gives a `LifeCell`, and the same one each time. */
  cellAtIsSteady(driver: DriverState, rows: number, cols: number): { lifeCells: boolean; same: boolean } {
    const [first, second] = [0, 1].map(() => cellsOf(driver, rows, cols).flat());
    return {
      lifeCells: first.every((cell) => driver.isCell(cell)),
      same: first.every((cell, index) => cell === second[index]),
    };
  },

  /** For each place, the number of the first place that has the same cell. */
  cellNumbers(driver: DriverState, rows: number, cols: number): number[][] {
    const grid = cellsOf(driver, rows, cols);
    const cells = grid.flat();
    return grid.map((line) => line.map((cell) => cells.indexOf(cell)));
  },

  /** Makes a grid, and lists the calls of `addNeighbor` by which it was wired. */
  addNeighborCalls(
    driver: DriverState,
    create: readonly [number, number],
    rows: number,
    cols: number,
  ): AddNeighborCall[] {
    const recorder = recorderOf(driver);
    const made: { cell: unknown; neighbour: unknown; byCell: boolean }[] = [];
    recorder.listener = ({ cell, member, args, nested }, proceed) => {
      if (member === 'addNeighbor') made.push({ cell, neighbour: args[0], byCell: nested });
      return proceed();
    };
    gridCalls.create(driver, ...create);
    recorder.listener = undefined;
    const cells: unknown[] = cellsOf(driver, rows, cols).flat();
    return made
      .filter(({ neighbour }) => isObject(neighbour))
      .map(({ cell, neighbour, byCell }) => ({
        cell: cells.indexOf(cell),
        neighbour: cells.indexOf(neighbour),
        byCell,
      }));
  },

  /** Finds the field that `isAlive` answers from, by trying each with the values that a state takes. */
  findStateField(driver: DriverState): StateField | null {
    const born = driver.make('cell');
    const fresh = plainFields(driver, born);
    try {
      for (let count = 0; count < 3; count++) driver.call(born, 'addNeighbor', foreignCell(driver, true));
      for (const method of ['plan', 'act']) driver.call(born, method);
    } catch {
      // A cell that cannot be born yet still leaves the usual values to try.
    }
    for (const [name, dead] of Object.entries(fresh)) {
      for (const alive of [true, 1, plainFields(driver, born)[name]]) {
        const cell = driver.make('cell');
        const field = { name, alive, dead };
        if (driver.call(cell, 'isAlive')) return null;
        setAlive(driver, cell, true, field);
        if (driver.call(cell, 'isAlive')) return field;
      }
    }
    return null;
  },
};

export const operations = { ...sharedOperations, ...gridCalls, ...loneCalls, ...probes };
