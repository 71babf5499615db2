// Runs in the sandbox and in the viewer: makes calls on the student's boards.
import { gridOf, plain, structureOf } from '../../../spec/cells/structure';
import { blank, type Board, boardOf, copyOf, inverse, liveCells, transposed } from '../../../spec/life/board';
import { fieldsOf } from '../../judge/inspect/contents';
import { isInstance } from '../../judge/inspect/members';
import { Missing } from '../../judge/sandbox/fault';
import type { Loader } from '../../judge/sandbox/guest/loader';
import type { Call, Layout, StateField } from '../calls';

const LONGEST_SIDE = 2000;

/** Keeps the student's objects during one list of calls. */
export class Player {
  /** Which of several boards the calls go to. */
  slot = 0;
  /** The array that the student's code was last given. */
  given: Board = [];
  private readonly boards: object[] = [];

  constructor(
    readonly loader: Loader,
    readonly isGrid: boolean,
  ) {}

  get board(): object {
    return this.boards[this.slot];
  }

  set board(board: object) {
    this.boards[this.slot] = board;
  }

  get Cell(): new (...args: unknown[]) => object {
    return this.loader.classCalled(this.isGrid ? 'LifeCell' : 'Cell');
  }

  get Board(): new (...args: unknown[]) => object {
    return this.loader.classCalled(this.isGrid ? 'LifeGrid' : 'LifeBoard');
  }

  perform([name, ...args]: Call): unknown {
    return Reflect.apply(OPERATIONS[name as keyof typeof OPERATIONS], undefined, [this, ...args]);
  }

  cellAt(row: number, col: number): object {
    return invoke(this.board, 'cellAt', row, col) as object;
  }

  setAlive(cell: object, alive: boolean, field?: StateField | null): void {
    if (Boolean(invoke(cell, 'isAlive')) === alive) return;
    if (!field) return void invoke(cell, 'toggle');
    const holder = field.within === undefined ? cell : (fieldsOf(cell)[field.within] as object);
    this.loader.setField(holder, field.name, alive ? field.alive : field.dead);
  }
}

export function invoke(target: unknown, name: string, ...args: unknown[]): unknown {
  const method = (target as Record<string, unknown>)[name];
  if (typeof method !== 'function') throw new Missing(name);
  return Reflect.apply(method, target, args);
}

/** Whatever the student's code has made of an array, as a board in which only `true` is alive. */
function asBoard(rows: unknown): Board {
  const linesOf = (value: unknown): unknown[] =>
    Array.isArray(value) ? Array.from(value.slice(0, LONGEST_SIDE)) : [];
  return linesOf(rows).map((row) => linesOf(row).map((entry) => entry === true));
}

/** @param extra How many rows, and how many columns, are stand-ins. */
export function withoutStandIns<Item>(grid: readonly (readonly Item[])[], extra: number): Item[][] {
  const margin = Math.floor(extra / 2);
  const inside = <Each>(line: readonly Each[]): Each[] =>
    Array.from(line).slice(margin, line.length - extra + margin);
  return inside(grid).map(inside);
}

const OPERATIONS = {
  use: (player: Player, slot: number): void => void (player.slot = slot),

  create: (player: Player, first: number, second: number): void =>
    void (player.board = new player.Board(first, second)),

  createAndFindCells(player: Player, rows: number, cols: number): void {
    OPERATIONS.create(player, rows, cols);
    const { cells } = structureOf(player.board, player.Cell);
    Reflect.defineProperty(player.board, 'cellAt', {
      value: (row: number, col: number) => cells[row * cols + col],
    });
  },
  createFrom: (player: Player, state: Board): void =>
    void (player.board = new player.Board((player.given = copyOf(state)))),

  setState: (player: Player, state: Board): void =>
    void invoke(player.board, 'setState', (player.given = copyOf(state))),

  /** Makes a new grid show a pattern. */
  fill(player: Player, pattern: Board, field?: StateField | null): void {
    const isAliveWhenNew = Boolean(invoke(player.cellAt(0, 0), 'isAlive'));
    for (const { row, col } of liveCells(isAliveWhenNew ? inverse(pattern) : pattern)) {
      player.setAlive(player.cellAt(row, col), !isAliveWhenNew, field);
    }
  },

  toggle: (player: Player, row: number, col: number): void =>
    void (player.isGrid
      ? invoke(player.cellAt(row, col), 'toggle')
      : invoke(player.board, 'toggleState', row, col)),

  die: (player: Player, row: number, col: number): void => void invoke(player.cellAt(row, col), 'die'),

  plan: (player: Player): void => void invoke(player.board, 'plan'),

  act: (player: Player): void => void invoke(player.board, 'act'),

  step(player: Player): void {
    for (const method of player.isGrid ? ['plan', 'act'] : ['nextGeneration']) invoke(player.board, method);
  },

  read: (player: Player, rows: number, cols: number): Board =>
    boardOf({ rows, cols }, (row, col) => Boolean(invoke(player.cellAt(row, col), 'isAlive'))),

  getState: (player: Player, rows: number, cols: number): Board =>
    OPERATIONS.getStateOver(player, blank(rows, cols)),

  getStateOver(player: Player, old: Board): Board {
    invoke(player.board, 'getState', (player.given = copyOf(old)));
    return asBoard(player.given);
  },

  /** Reads the board from what `getState` returns. */
  returned: (player: Player, rows: number, cols: number): Board =>
    asBoard(invoke(player.board, 'getState', blank(rows, cols))),

  /** Reads the board from the fields of its cells. */
  peek({ board, Cell }: Player, { byColumns, extra, field, alive }: Layout): Board {
    const isAlive = (cell: unknown): boolean =>
      isInstance(cell, Cell) && plain(fieldsOf(cell)[field]) === alive;
    const stored = withoutStandIns(gridOf(board, Cell) ?? [], extra).map((line) => line.map(isAlive));
    return byColumns && stored.length > 0 ? transposed(stored) : stored;
  },

  readGiven: ({ given }: Player): Board => asBoard(given),

  changeGiven: ({ given }: Player, row: number, col: number): void =>
    void (given[row][col] = !given[row][col]),
};
