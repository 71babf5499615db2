import { frameOf, surroundingsOf, type Frame } from './anatomy';
import type { Bench } from './bench';
import { contentsOf, dictionary, reachable } from './contents';
import { isObject, type SharedVariable } from './realm';

/** What one cell keeps, described so that two cells can be compared. */
export interface Belongings {
  /** Cells that differ in this are allowed to differ in anything. */
  readonly company: string;
  /** By the name of the field or variable, what it holds apart from neighbours. */
  readonly kept: Record<string, string>;
  /** Likewise for those that hold neighbours, whose order and gaps are set aside. */
  readonly amongNeighbours: Record<string, string>;
}

const NEIGHBOUR = '<cell>';
const DEEPEST_NESTING = 4;

export function belongings(bench: Bench): Belongings[] {
  const frame = frameOf(bench);
  const surroundings = new Map(frame.cells.map((cell) => [cell, surroundingsOf(bench, cell, frame.parts)]));
  // A spare slot may hold a stand-in, which has no neighbours of its own, or the cell itself.
  const isReal = (cell: object): boolean => Boolean(surroundings.get(cell)?.neighbours.length);
  const files = bench.realm.sharedVariables().map((variable) => ({
    variable,
    objects: reachable(
      bench,
      [variable.value],
      (object) => !bench.isCell(object) && !frame.parts.has(object),
    ),
  }));
  return [...surroundings].map(([cell, { neighbours, gaps }]) => {
    const real = new Set(neighbours.filter((neighbour) => neighbour !== cell && isReal(neighbour))).size;
    const found: Belongings = {
      company: `${real} of ${neighbours.length}`,
      kept: dictionary(),
      amongNeighbours: dictionary(),
    };
    const keep = (name: string, value: unknown): void => {
      if (marksGaps(value, real, gaps)) return;
      const text = describe(bench, frame, cell, value, 0);
      (text.includes(NEIGHBOUR) ? found.amongNeighbours : found.kept)[name] = text;
    };
    for (const { key, value } of contentsOf(bench, cell)) keep(String(key), value);
    for (const { variable, objects } of files) {
      const entries = objects.flatMap((object) => entriesAbout(bench, cell, object, variable));
      if (entries.length > 0) keep(variable.name, entries);
    }
    return found;
  });
}

/** Eight flags, or eight bits, that say which of eight slots are filled. */
function marksGaps(value: unknown, filled: number, gaps: number): boolean {
  const flags = Array.isArray(value) ? Array.from(value as unknown[]) : undefined;
  if (flags) {
    return (flags.length === 8 || flags.length === 9) && flags.every((flag) => typeof flag === 'boolean');
  }
  const bits = typeof value === 'number' && value < 512 ? value.toString(2).replaceAll('0', '') : '';
  return gaps > 0 && bits === '1'.repeat(filled);
}

/** What a module-level map, or a record in one, says of the cell. */
function entriesAbout(bench: Bench, cell: object, object: object, { file }: SharedVariable): unknown[] {
  const { global } = bench.realm;
  if (object instanceof global.WeakMap) return [Reflect.apply(WeakMap.prototype.get, object, [cell])];
  if (object instanceof global.Set || object === bench.board || bench.isCell(object)) return [];
  const entries = contentsOf(bench, object);
  const cells = entries.filter(({ value }) => bench.isCell(value));
  const own = cells.filter(({ value }) => value === cell);
  if (cells.length === 1 && own.length === 1) return [object];
  // A list of all cells says nothing of any one, but the cell's own file can look it up by its key.
  const lookedUp = !Array.isArray(object) && file === `${bench.classes.cell}.ts`;
  return [
    ...entries.filter(({ key }) => key === cell).map(({ value }) => value),
    ...(lookedUp ? own.map(({ key }) => key) : []),
  ];
}

function describe(bench: Bench, frame: Frame, cell: object, value: unknown, depth: number): string {
  if (typeof value === 'string') return JSON.stringify(value.slice(0, 200));
  if (!isObject(value)) return String(value);
  if (value === cell) return 'itself';
  if (bench.isCell(value)) return NEIGHBOUR;
  if (frame.parts.has(value)) {
    const row = Array.from<unknown>(frame.grid ?? []).indexOf(value);
    return row < 0 ? 'the board' : `row ${row} of the board`;
  }
  if (depth === DEEPEST_NESTING) return '…';
  const items = contentsOf(bench, value)
    .filter(({ key }) => key === cell || !bench.isCell(key))
    .map(({ key, value: item }) => {
      const label =
        typeof key === 'number' && Array.isArray(value) ? '' : `${isObject(key) ? '…' : String(key)}: `;
      return label + describe(bench, frame, cell, item, depth + 1);
    });
  if (items.some((item) => item.includes(NEIGHBOUR))) items.sort();
  return Array.isArray(value) ? `[${items.join(', ')}]` : `{ ${items.join(', ')} }`;
}
