import { partsOf, linksOf, type BoardParts } from './object-graph';
import type { DriverState } from './driver-state';
import { contentsOf, dictionary, reachable } from './contents';
import { isObject, type SharedVariable } from './realm';

/** What one cell keeps, described so that two cells can be compared. */
export interface CellSnapshot {
  /** How many neighbours it has, and in how many slots, such as `3 of 8`. Only cells alike in this are compared. */
  readonly neighbourCount: string;
  /** By the name of the field or variable, what it holds apart from neighbours. */
  readonly kept: Record<string, string>;
  /** Likewise for those that hold neighbours, whose order and gaps are set aside. */
  readonly amongNeighbours: Record<string, string>;
}

const NEIGHBOUR = '<cell>';
const DEEPEST_NESTING = 4;

export function cellSnapshots(driver: DriverState): CellSnapshot[] {
  const board = partsOf(driver);
  const links = new Map(board.cells.map((cell) => [cell, linksOf(driver, cell, board.parts)]));
  // A spare slot may hold a stand-in, which has no neighbours of its own, or the cell itself.
  const isReal = (cell: object): boolean => Boolean(links.get(cell)?.neighbours.length);
  const variables = driver.realm.sharedVariables().map((variable) => ({
    variable,
    objects: reachable(
      driver,
      [variable.value],
      (object) => !driver.isCell(object) && !board.parts.has(object),
    ),
  }));
  return [...links].map(([cell, { neighbours, gaps }]) => {
    const real = new Set(neighbours.filter((neighbour) => neighbour !== cell && isReal(neighbour))).size;
    const found: CellSnapshot = {
      neighbourCount: `${real} of ${neighbours.length}`,
      kept: dictionary(),
      amongNeighbours: dictionary(),
    };
    const keep = (name: string, value: unknown): void => {
      if (marksGaps(value, real, gaps)) return;
      const text = describe(driver, board, cell, value, 0);
      (text.includes(NEIGHBOUR) ? found.amongNeighbours : found.kept)[name] = text;
    };
    for (const { key, value } of contentsOf(driver, cell)) keep(String(key), value);
    for (const { variable, objects } of variables) {
      const entries = objects.flatMap((object) => entriesAbout(driver, cell, object, variable));
      if (entries.length > 0) keep(variable.name, entries);
    }
    return found;
  });
}

/** Whether a value is eight flags, or eight bits, that say which of eight slots are filled. */
function marksGaps(value: unknown, filled: number, gaps: number): boolean {
  const flags = Array.isArray(value) ? Array.from(value as unknown[]) : undefined;
  if (flags) {
    return (flags.length === 8 || flags.length === 9) && flags.every((flag) => typeof flag === 'boolean');
  }
  const bits = typeof value === 'number' && value < 512 ? value.toString(2).replaceAll('0', '') : '';
  return gaps > 0 && bits === '1'.repeat(filled);
}

/** What a module-level map, or a record in one, says of the cell. */
function entriesAbout(
  driver: DriverState,
  cell: object,
  object: object,
  { file }: SharedVariable,
): unknown[] {
  const { global } = driver.realm;
  if (object instanceof global.WeakMap) return [Reflect.apply(WeakMap.prototype.get, object, [cell])];
  if (object instanceof global.Set || object === driver.board || driver.isCell(object)) return [];
  const entries = contentsOf(driver, object);
  const cells = entries.filter(({ value }) => driver.isCell(value));
  const own = cells.filter(({ value }) => value === cell);
  if (cells.length === 1 && own.length === 1) return [object];
  // A list of all cells says nothing of any one, but the cell's own file can look it up by its key.
  const lookedUp = !Array.isArray(object) && file === `${driver.classes.cell}.ts`;
  return [
    ...entries.filter(({ key }) => key === cell).map(({ value }) => value),
    ...(lookedUp ? own.map(({ key }) => key) : []),
  ];
}

function describe(
  driver: DriverState,
  board: BoardParts,
  cell: object,
  value: unknown,
  depth: number,
): string {
  if (typeof value === 'string') return JSON.stringify(value.slice(0, 200));
  if (!isObject(value)) return String(value);
  if (value === cell) return 'itself';
  if (driver.isCell(value)) return NEIGHBOUR;
  if (board.parts.has(value)) {
    const row = Array.from<unknown>(board.grid ?? []).indexOf(value);
    return row < 0 ? 'the board' : `row ${row} of the board`;
  }
  if (depth === DEEPEST_NESTING) return '…';
  const items = contentsOf(driver, value)
    .filter(({ key }) => key === cell || !driver.isCell(key))
    .map(({ key, value: item }) => {
      const label =
        typeof key === 'number' && Array.isArray(value) ? '' : `${isObject(key) ? '…' : String(key)}: `;
      return label + describe(driver, board, cell, item, depth + 1);
    });
  if (items.some((item) => item.includes(NEIGHBOUR))) items.sort();
  return Array.isArray(value) ? `[${items.join(', ')}]` : `{ ${items.join(', ')} }`;
}
