// Watches what passes between a board and its cells during a generation.
import {
  type Class,
  contentsOf,
  isExplaining,
  isInstance,
  isObject,
  watch,
  type WatchedCall,
} from 'lifegrade/inspect';
import { type Board, fixedBoards, liveNeighbours, positions } from 'lifegrade/life';
import { type Plain, plain } from './structure';

export interface WatchedStep {
  readonly start: Board;
  readonly calls: readonly CellCall[];
  readonly hasMadeCells: boolean;
}

/** One use of a cell by the board: a call, or a read or write of a field. */
export interface CellCall {
  /** The cell's number in the order made. A static method counts as one of the cell that was used last. */
  readonly cell: number;
  readonly member: string;
  readonly args: readonly Plain[];
  readonly result: Plain;
  /** The cell's fields that it changed. */
  readonly changed: readonly string[];
  /** How many other cells the cell used meanwhile, and how many of them answered `true`. */
  readonly consulted: number;
  readonly consultedAlive: number;
  readonly threw: boolean;
  /** Whether the board made it in a method that a cell had called. */
  readonly isForCell: boolean;
  readonly line: string;
}

export const A_FUNCTION = 'a function';

const SIZE = { rows: 3, cols: 3 };
/** Every cell has a live neighbour in these, so that even a board that skips idle cells skips none. */
const BUSY_PATTERNS = fixedBoards(SIZE, 30)
  .filter((board) => positions(SIZE).every((at) => liveNeighbours(board, at, 'bounded') > 0))
  .slice(0, 12);
/** A board that makes just the same calls on this many patterns is not looking at them. */
const ENOUGH_IF_ALIKE = 2;

/** Makes a board from each of some patterns, and watches it step once. */
export function watchedSteps<Made extends object>(
  Cell: Class,
  make: (start: Board) => Made,
  step: (board: Made) => void,
  patterns = BUSY_PATTERNS,
): WatchedStep[] {
  const steps: WatchedStep[] = [];
  for (const start of patterns) {
    // A fault inside a cell is another criterion's. What matters here is what the board does next.
    const watched = watch(Cell, { lines: isExplaining(), fields: true, ignoresErrors: true });
    const board = make(start);
    const cells: unknown[] = watched.made.map(({ object }) => object);
    const tree = watched.callsDuring(() => step(board), board);
    const calls = callsByBoard(tree, { board, cells, Cell });
    steps.push({ start, calls, hasMadeCells: watched.made.length > cells.length });
    if (steps.length === ENOUGH_IF_ALIKE && areAlike(steps)) break;
  }
  return steps;
}

function callsByBoard(
  tree: readonly WatchedCall[],
  { board, cells, Cell }: { board: object; cells: unknown[]; Cell: Class },
): CellCall[] {
  const found: CellCall[] = [];
  const summary = (value: unknown): Plain => {
    if (!isObject(value)) return plain(value);
    if (typeof value === 'function') return A_FUNCTION;
    if (value === board || isInstance(value, Cell)) return 'an object';
    const items = contentsOf(value).map(({ value: item }) => (isObject(item) ? '…' : plain(item)));
    return Array.isArray(value) ? `[${items}]` : `{${items}}`;
  };
  /** The calls that cells make on each other within a call. */
  const amongCells = (call: WatchedCall, into: WatchedCall[]): WatchedCall[] => {
    for (const inner of call.calls) {
      if (inner.target === board) visit(inner, true);
      else into.push(inner, ...amongCells(inner, []));
    }
    return into;
  };
  const visit = (call: WatchedCall, isForCell: boolean): void => {
    const { target, member, args, result, changed, threw, line } = call;
    if (target === board) return call.calls.forEach((inner) => visit(inner, isForCell));
    const others = amongCells(call, []).filter(
      (inner) => inner.target !== target && typeof inner.target !== 'function',
    );
    found.push({
      cell: typeof target === 'function' ? (found.at(-1)?.cell ?? -1) : cells.indexOf(target),
      member,
      args: args.map(summary),
      result: summary(result),
      changed,
      consulted: new Set(others.map((inner) => inner.target)).size,
      consultedAlive: new Set(others.filter((inner) => inner.result === true).map((inner) => inner.target))
        .size,
      threw,
      isForCell,
      line,
    });
  };
  for (const call of tree) visit(call, false);
  return found;
}

/** Whether the board makes the very same calls, whatever the pattern. */
export function areAlike(steps: readonly WatchedStep[]): boolean {
  return (
    new Set(
      steps.map(({ calls }) => JSON.stringify(calls.map(({ cell, member, args }) => [cell, member, args]))),
    ).size === 1
  );
}
