// Describes what each cell keeps, so that two cells can be compared.
import {
  type Class,
  contentsOf,
  isInstance,
  isObject,
  reachableFrom,
  sharedVariables,
} from 'lifegrade/inspect';
import { type Structure, structureOf } from './structure';

export interface KeptByCell {
  /** How many neighbours it has, and in how many slots, such as `3 of 8`. */
  readonly neighbours: string;
  /** By the name of the field or variable, what it holds, in words. */
  readonly kept: Record<string, string>;
}

const NEIGHBOUR = '<cell>';
const DEEPEST_NESTING = 4;

export function whatEachCellKeeps(board: object, Cell: Class): KeptByCell[] {
  const structure = structureOf(board, Cell);
  const links = new Map(structure.cells.map((cell) => [cell, structure.links(cell)]));
  const outside = sharedVariables().map((variable) => ({
    ...variable,
    objects: reachableFrom(
      [variable.value],
      (object) => !isInstance(object, Cell) && !structure.holders.has(object),
    ).filter((object) => object !== board && !isInstance(object, Cell)),
  }));

  const all = [...links].map(([cell, { neighbours, gaps }]) => {
    // A spare slot may hold the cell itself, or a stand-in, which has no neighbours of its own.
    const real = new Set(neighbours.filter((each) => each !== cell && links.get(each)?.neighbours.length))
      .size;
    const entries = contentsOf(cell).map(({ key, value }): [string, unknown] => [String(key), value]);
    for (const { name, file, objects } of outside) {
      const about = objects.flatMap((object) =>
        entriesAbout(cell, object, Cell, file.startsWith(`${Cell.name}.`)),
      );
      if (about.length > 0) entries.push([name, about]);
    }
    const kept = entries
      .filter(([, value]) => !marksGaps(value, real, gaps))
      .map(([name, value]) => [name, describe(value, { cell, Cell, structure }, 0)]);
    return { neighbours: `${real} of ${neighbours.length}`, kept };
  });

  // What is kept along with the neighbours can be compared only where there are no gaps among them.
  const withNeighbours = new Set(
    all.flatMap(({ kept }) => kept.filter(([, text]) => text.includes(NEIGHBOUR)).map(([name]) => name)),
  );
  return all.map(({ neighbours, kept }) => ({
    neighbours,
    kept: Object.fromEntries(
      kept.filter(([name]) => neighbours === '8 of 8' || !withNeighbours.has(name)).sort(),
    ) as Record<string, string>,
  }));
}

/** Whether a value is eight flags, or eight bits, that say which of eight slots are filled. */
function marksGaps(value: unknown, filled: number, gaps: number): boolean {
  if (Array.isArray(value)) {
    return (
      (value.length === 8 || value.length === 9) &&
      Array.from(value).every((flag) => typeof flag === 'boolean')
    );
  }
  return (
    gaps > 0 &&
    typeof value === 'number' &&
    value < 512 &&
    value.toString(2).replaceAll('0', '').length === filled
  );
}

/** What a map outside the class, or a record in one, says of the cell. */
function entriesAbout(cell: object, object: object, Cell: Class, isInCellsFile: boolean): unknown[] {
  if (object instanceof WeakMap) return [object.get(cell)];
  if (object instanceof Set) return [];
  const entries = contentsOf(object);
  const cells = entries.filter(({ value }) => isInstance(value, Cell));
  const own = cells.filter(({ value }) => value === cell);
  if (cells.length === 1 && own.length === 1) return [object];
  // A list of all cells says nothing of any one, but the cell's own file can look it up by its key.
  const keys = isInCellsFile && !Array.isArray(object) ? own.map(({ key }) => key) : [];
  return [...entries.filter(({ key }) => key === cell).map(({ value }) => value), ...keys];
}

function describe(
  value: unknown,
  owner: { cell: object; Cell: Class; structure: Structure },
  depth: number,
): string {
  if (typeof value === 'string') return JSON.stringify(value.slice(0, 200));
  if (!isObject(value)) return String(value);
  const { cell, Cell, structure } = owner;
  if (value === cell) return 'itself';
  if (isInstance(value, Cell)) return NEIGHBOUR;
  if (structure.holders.has(value)) {
    const row = structure.grid?.indexOf(value) ?? -1;
    return row < 0 ? 'the board' : `row ${row} of the board`;
  }
  if (depth === DEEPEST_NESTING) return '…';
  const isArray = Array.isArray(value);
  const items = contentsOf(value)
    .filter(({ key }) => isArray || key === cell || !isInstance(key, Cell))
    .map(
      ({ key, value: item }) =>
        (isArray ? '' : `${isObject(key) ? '…' : String(key)}: `) + describe(item, owner, depth + 1),
    );
  if (items.some((item) => item.includes(NEIGHBOUR))) items.sort();
  return isArray ? `[${items.join(', ')}]` : `{ ${items.join(', ')} }`;
}
