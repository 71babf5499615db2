import type { DriverState } from './driver-state';
import { contentsOf, plainFields, reachable, type Plain } from './contents';
import { isObject } from './realm';

/** How a board is put together. Cells are known by their place in `cells`. */
export interface ObjectGraph {
  /** The board's two-dimensional array of cells, as it is stored, if it has one. */
  readonly grid?: readonly (readonly (number | null)[])[];
  readonly cells: readonly CellNode[];
}

export interface CellNode {
  readonly fields: Readonly<Record<string, Plain>>;
  readonly neighbours: readonly number[];
  /** Slots among the neighbours that hold nothing. */
  readonly gaps: number;
  readonly heldIn?: 'array' | 'collection' | 'fields';
}

/** A board, and the arrays that hold its cells. Cells reached through these do not count as neighbours. */
export interface BoardParts {
  readonly grid?: unknown[][];
  readonly cells: object[];
  readonly parts: Set<unknown>;
}

export function findGrid(driver: DriverState, board: unknown): unknown[][] | undefined {
  const isGrid = (value: unknown): value is unknown[][] => {
    if (!Array.isArray(value)) return false;
    const rows = Array.from(value as unknown[]);
    return (
      rows.every(Array.isArray) && rows.some((row) => Array.from(row).some((item) => driver.isCell(item)))
    );
  };
  const search = (roots: unknown[]): unknown[][] | undefined =>
    reachable(driver, roots, (object) => !driver.isCell(object) && !isGrid(object)).find(isGrid);
  return search([board]) ?? search(sharedValues(driver));
}

function sharedValues({ realm }: DriverState): unknown[] {
  return realm.sharedVariables().map(({ value }) => value);
}

export function partsOf(driver: DriverState, grid = findGrid(driver, driver.board)): BoardParts {
  const outsideCells = (object: object): boolean => !driver.isCell(object);
  const parts = reachable(driver, grid ? [grid] : [driver.board], outsideCells);
  return {
    grid,
    cells: parts.filter((part) => driver.isCell(part)),
    parts: new Set([driver.board, ...parts.filter(outsideCells)]),
  };
}

export interface Links {
  readonly neighbours: object[];
  gaps: number;
  heldIn?: CellNode['heldIn'];
}

const DEEPEST_NESTING = 3;

/** The cells that a cell refers to, however they are wrapped. */
export function linksOf(driver: DriverState, cell: object, parts: Set<unknown>): Links {
  const found: Links = { neighbours: [], gaps: 0 };
  const search = (holder: object, depth: number): void => {
    const before = found.neighbours.length;
    const values = contentsOf(driver, holder).map(({ value }) => value);
    for (const value of values) {
      if (driver.isCell(value)) found.neighbours.push(value);
      else if (isObject(value) && !parts.has(value) && depth < DEEPEST_NESTING) search(value, depth + 1);
    }
    if (found.neighbours.length === before || found.heldIn === 'array') return;
    if (Array.isArray(holder)) found.gaps += values.filter((value) => !isObject(value)).length;
    if (Array.isArray(holder)) found.heldIn = 'array';
    else found.heldIn ??= isCollection(driver, holder) ? 'collection' : 'fields';
  };
  search(cell, 0);
  return found;
}

function isCollection({ realm }: DriverState, value: object): boolean {
  return value instanceof realm.global.Set || value instanceof realm.global.Map;
}

export function objectGraphOf(driver: DriverState, { grid, cells, parts }: BoardParts): ObjectGraph {
  const numbers = new Map<unknown, number>(cells.map((cell, index) => [cell, index]));
  return {
    grid: grid && Array.from(grid, (row) => Array.from(row, (cell) => numbers.get(cell) ?? null)),
    cells: cells.map((cell) => {
      const { neighbours, gaps, heldIn } = linksOf(driver, cell, parts);
      // A stand-in from outside the board has no number.
      const numbered = neighbours.map((neighbour) => numbers.get(neighbour) ?? -1);
      return { fields: plainFields(driver, cell), neighbours: numbered, gaps, heldIn };
    }),
  };
}

/** A read of an index that an array does not have. */
export interface Miss {
  readonly index: number;
  readonly length: number;
  /** What the array held: rows of cells, cells, or something else. */
  readonly among: 'rows' | 'cells' | 'other';
}

/** The read beyond the end of an array that came just before an error, if one did. */
export function lastMiss(driver: DriverState): Miss | undefined {
  const miss = driver.realm.takeMiss();
  if (!miss) return undefined;
  const holdsCells = (array: unknown): boolean =>
    Array.isArray(array) && Array.from(array as unknown[]).some((item) => driver.isCell(item));
  const { array, index } = miss;
  const among = holdsCells(array) ? 'cells' : holdsCells(array[0]) ? 'rows' : 'other';
  return { index, length: array.length, among };
}
