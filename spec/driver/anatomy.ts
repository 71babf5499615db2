import type { Miss } from '../subject';
import type { Bench } from './bench';
import { contentsOf, plainFields, reachable, type Plain } from './contents';
import { isObject } from './realm';

/** How a board is put together. Cells are known by their place in `cells`. */
export interface Anatomy {
  /** The board's two-dimensional array of cells, as it is stored, if it has one. */
  readonly grid?: readonly (readonly (number | null)[])[];
  readonly cells: readonly CellAnatomy[];
}

export interface CellAnatomy {
  readonly fields: Readonly<Record<string, Plain>>;
  readonly neighbours: readonly number[];
  /** Slots among the neighbours that hold nothing. */
  readonly gaps: number;
  readonly heldIn?: 'array' | 'collection' | 'fields';
}

/** A board and the arrays that it keeps its cells in. A cell that refers to them has no neighbours by it. */
export interface Frame {
  readonly grid?: unknown[][];
  readonly cells: object[];
  readonly parts: Set<unknown>;
}

export function findGrid(bench: Bench, board: unknown): unknown[][] | undefined {
  const isGrid = (value: unknown): value is unknown[][] => {
    if (!Array.isArray(value)) return false;
    const rows = Array.from(value as unknown[]);
    return (
      rows.every(Array.isArray) && rows.some((row) => Array.from(row).some((item) => bench.isCell(item)))
    );
  };
  const search = (roots: unknown[]): unknown[][] | undefined =>
    reachable(bench, roots, (object) => !bench.isCell(object) && !isGrid(object)).find(isGrid);
  return search([board]) ?? search(sharedValues(bench));
}

function sharedValues({ realm }: Bench): unknown[] {
  return realm.sharedVariables().map(({ value }) => value);
}

export function frameOf(bench: Bench, grid = findGrid(bench, bench.board)): Frame {
  const outsideCells = (object: object): boolean => !bench.isCell(object);
  const parts = reachable(bench, grid ? [grid] : [bench.board], outsideCells);
  return {
    grid,
    cells: parts.filter((part) => bench.isCell(part)),
    parts: new Set([bench.board, ...parts.filter(outsideCells)]),
  };
}

export interface Surroundings {
  readonly neighbours: object[];
  gaps: number;
  heldIn?: CellAnatomy['heldIn'];
}

const DEEPEST_NESTING = 3;

/** The cells that a cell refers to, however they are wrapped. */
export function surroundingsOf(bench: Bench, cell: object, parts: Set<unknown>): Surroundings {
  const found: Surroundings = { neighbours: [], gaps: 0 };
  const search = (holder: object, depth: number): void => {
    const before = found.neighbours.length;
    const values = contentsOf(bench, holder).map(({ value }) => value);
    for (const value of values) {
      if (bench.isCell(value)) found.neighbours.push(value);
      else if (isObject(value) && !parts.has(value) && depth < DEEPEST_NESTING) search(value, depth + 1);
    }
    if (found.neighbours.length === before || found.heldIn === 'array') return;
    if (Array.isArray(holder)) found.gaps += values.filter((value) => !isObject(value)).length;
    if (Array.isArray(holder)) found.heldIn = 'array';
    else found.heldIn ??= isCollection(bench, holder) ? 'collection' : 'fields';
  };
  search(cell, 0);
  return found;
}

function isCollection({ realm }: Bench, value: object): boolean {
  return value instanceof realm.global.Set || value instanceof realm.global.Map;
}

export function anatomyOf(bench: Bench, { grid, cells, parts }: Frame): Anatomy {
  const numbers = new Map<unknown, number>(cells.map((cell, index) => [cell, index]));
  return {
    grid: grid && Array.from(grid, (row) => Array.from(row, (cell) => numbers.get(cell) ?? null)),
    cells: cells.map((cell) => {
      const { neighbours, gaps, heldIn } = surroundingsOf(bench, cell, parts);
      // A stand-in from outside the board has no number.
      const numbered = neighbours.map((neighbour) => numbers.get(neighbour) ?? -1);
      return { fields: plainFields(bench, cell), neighbours: numbered, gaps, heldIn };
    }),
  };
}

/** The read beyond the end of an array that came just before an error, if one did. */
export function lastMiss(bench: Bench): Miss | undefined {
  const miss = bench.realm.takeMiss();
  if (!miss) return undefined;
  const holdsCells = (array: unknown): boolean =>
    Array.isArray(array) && Array.from(array as unknown[]).some((item) => bench.isCell(item));
  const { array, index } = miss;
  const among = holdsCells(array) ? 'cells' : holdsCells(array[0]) ? 'rows' : 'other';
  return { index, length: array.length, among };
}
