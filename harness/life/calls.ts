// The calls that the advisor, its stand-ins and the viewer make on a board or a grid. They are plain data.
import type { Plain } from '../../spec/cells/structure';
import {
  area,
  blank,
  type Board,
  liveCells,
  placed,
  type Position,
  positionOf,
  type Size,
  sizeOf,
} from '../../spec/life/board';
import type { MethodOutline, ValueKind } from '../judge/compile/places';

/** One of the operations in guest/player.ts, with its arguments. */
export type Call = readonly [operation: string, ...args: unknown[]];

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

/** How to make a cell alive or dead when `toggle` cannot be trusted to. */
export interface StateField {
  /** The cell's field that holds an object, if the state is a field of that. */
  readonly within?: string;
  readonly name: string;
  readonly alive: Plain;
  readonly dead: Plain;
}

/** Which calls make a board that shows a pattern, and which read it back. */
export interface Adapter {
  /** The constructor, and then the call that puts the pattern on. `grid` is the only choice for a `LifeGrid`. */
  readonly make: 'state' | 'size set' | 'size toggle' | 'state set' | 'state toggle' | 'size' | 'grid';
  readonly read: 'getState' | 'returned' | 'cellAt' | Layout;
  /** For a grid: whether its constructor takes the columns first, and the field to write in place of `toggle`. */
  readonly isSwapped?: boolean;
  readonly field?: StateField;
  /** For a grid whose `cellAt` makes a new cell each time: its cells are taken in the order in which it stores them. */
  readonly findsCells?: boolean;
}

export function callToConstruct({ make, isSwapped, findsCells }: Adapter, { rows, cols }: Size): Call {
  if (findsCells) return ['createAndFindCells', rows, cols];
  if (make !== 'grid') return ['create', cols, rows];
  // The last argument is only for a scenario, to know the grid's size by.
  return isSwapped ? ['create', cols, rows, true] : ['create', rows, cols];
}

export function callsToMake(adapter: Adapter, start: Board): Call[] {
  const size = sizeOf(start);
  const [first, then] = adapter.make.split(' ');
  if (first === 'grid') return [callToConstruct(adapter, size), ['fill', start, adapter.field]];
  const made: Call =
    first === 'size'
      ? callToConstruct(adapter, size)
      : ['createFrom', then ? blank(size.rows, size.cols) : start];
  if (then === 'toggle') return [made, ...liveCells(start).map(({ row, col }): Call => ['toggle', row, col])];
  return then ? [made, ['setState', start]] : [made];
}

export function callToRead({ read }: Adapter, { rows, cols }: Size): Call {
  return typeof read === 'string' ? [read === 'cellAt' ? 'read' : read, rows, cols] : ['peek', read];
}

export type CellMember = Pick<MethodOutline, 'name' | 'kind' | 'takes'>;

/** How a cell with no board is used. For a `life-board` `Cell`, whose members the student names, it is a guess. */
export interface CellUse {
  /** The constructor's parameters. */
  readonly make: readonly ValueKind[];
  /** Makes a new cell alive. Without it, `field` or the constructor's argument does. */
  readonly set?: CellMember;
  readonly field?: StateField;
  readonly read: CellMember;
  /** Whether `true` stands for dead: in what the cell is given, and in what it answers. */
  readonly inverted: readonly [given: boolean, answered: boolean];
  /** Gives a cell one neighbour, or all of them. Without it, the field `around` or the constructor's argument does. */
  readonly link?: CellMember;
  readonly around?: string;
  /** Whether the neighbours have just the `Cell` interface, and are not of the student's class. */
  readonly hasPlainNeighbours?: boolean;
  /** Are called in order. One that takes a value is given the result of the one before. */
  readonly step: readonly CellMember[];
  /** The field that holds the next state, for a cell that does not take that state yet. */
  readonly next?: string;
}

export function sizeKey({ rows, cols }: Size): string {
  return `${rows}x${cols}`;
}

/** The orders in which a loop may come to the cells. Those with a lower rank have already changed. */
export const ORDERS: readonly ((at: Position) => number)[] = [
  () => 0,
  ({ row, col }) => row * 1e4 + col,
  ({ row, col }) => col * 1e4 + row,
  ({ row, col }) => -(row * 1e4 + col),
  ({ row, col }) => -(col * 1e4 + row),
  ({ row }) => row,
  ({ col }) => col,
];

/**
 * The cells that a cell counts, by their numbers. One that is counted after it has changed has the board's area added, and
 * one that is listed twice is counted twice.
 */
export type Sources = readonly number[];

/** Some neighbours as a cell counts them, when the cells change in one of the `ORDERS`. */
export function inOrder(order: number, size: Size, cell: number, neighbours: Sources): number[] {
  const rank = (each: number): number => ORDERS[order](positionOf(size, each));
  return neighbours.map((each) => (rank(each) < rank(cell) ? each + area(size) : each));
}

/** A board on the smallest square one that has room for it. */
export function onASquare(board: Board): Board {
  const side = Math.max(board.length, board[0].length);
  return placed(board, { rows: side, cols: side });
}
