// Finds a board's cells, and each cell's neighbours.
import {
  type Class,
  contentsOf,
  fieldsOf,
  isInstance,
  isObject,
  reachableFrom,
  sharedVariables,
} from 'lifegrade/inspect';

export interface Structure {
  /** The board's two-dimensional array of cells, as it is stored, if it has one. */
  readonly grid?: unknown[][];
  readonly cells: object[];
  /** The board, and the arrays that hold its cells. A cell that is reached through these is no neighbour. */
  readonly holders: Set<unknown>;
  links(cell: object): Links;
}

/** The cells that a cell refers to, however they are wrapped. */
export interface Links {
  readonly neighbours: object[];
  /** Slots among the neighbours that hold nothing. */
  gaps: number;
  heldIn?: 'array' | 'collection' | 'fields';
}

export type Plain = string | number | boolean | null;

const DEEPEST_NESTING = 3;

export function gridOf(board: object, Cell: Class): unknown[][] | undefined {
  const isCell = (value: unknown): boolean => isInstance(value, Cell);
  const isGrid = (value: unknown): value is unknown[][] =>
    Array.isArray(value) &&
    Array.from(value).every(Array.isArray) &&
    value.some((row: unknown[]) => row.some(isCell));
  const search = (roots: unknown[]): unknown[][] | undefined =>
    reachableFrom(roots, (object) => !isCell(object) && !isGrid(object)).find(isGrid);
  return search([board]) ?? search(sharedVariables().map(({ value }) => value));
}

export function structureOf(board: object, Cell: Class): Structure {
  const grid = gridOf(board, Cell);
  const parts = reachableFrom([grid ?? board], (object) => !isInstance(object, Cell));
  const holders = new Set<unknown>([board, ...parts.filter((part) => !isInstance(part, Cell))]);
  return {
    grid,
    holders,
    cells: parts.filter((part) => !holders.has(part)),
    links: (cell) => linksOf(cell, Cell, holders),
  };
}

function linksOf(cell: object, Cell: Class, holders: Set<unknown>): Links {
  const found: Links = { neighbours: [], gaps: 0 };
  const seen = new Set<unknown>();
  const search = (holder: object, depth: number): void => {
    seen.add(holder);
    const before = found.neighbours.length;
    const values = Array.isArray(holder)
      ? Array.from<unknown>(holder)
      : contentsOf(holder).map(({ value }) => value);
    for (const value of values) {
      if (isInstance(value, Cell)) found.neighbours.push(value);
      else if (!isObject(value) || holders.has(value) || seen.has(value)) continue;
      // The next node of a linked list is no deeper than this one.
      else if (
        depth > 0 &&
        !Array.isArray(value) &&
        Object.getPrototypeOf(value) === Object.getPrototypeOf(holder)
      ) {
        search(value, depth);
      } else if (depth < DEEPEST_NESTING) search(value, depth + 1);
    }
    if (found.neighbours.length === before || found.heldIn === 'array') return;
    if (Array.isArray(holder)) {
      found.gaps += values.filter((value) => !isObject(value)).length;
      found.heldIn = 'array';
    } else found.heldIn ??= holder instanceof Set || holder instanceof Map ? 'collection' : 'fields';
  };
  search(cell, 0);
  return found;
}

export function plain(value: unknown): Plain {
  if (value === undefined || value === null) return null;
  return typeof value === 'boolean' || typeof value === 'number' ? value : String(value).slice(0, 80);
}

/** The fields that hold no object. */
export function plainFieldsOf(object: object): Record<string, Plain> {
  const fields = Object.entries(fieldsOf(object)).filter(([, value]) => !isObject(value));
  return Object.fromEntries(fields.map(([name, value]) => [name, plain(value)]));
}
