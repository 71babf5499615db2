// How a board stores its cells, and which cells each refers to.
import { area, blank, cellsOf, fromPicture, positions, type Size, sizeOf } from '../../../../spec/life/board';
import { functionAt, samePlace } from '../../../judge/compile/places';
import { type Adapter, type Call, callsToMake, type Layout } from '../../calls';
import { withoutStandIns } from '../../guest/player';
import type { ObjectGraph } from '../../guest/probes';
import { type CallCrash, observation, type Subject } from '../subject';

export const BOARD_WAYS = (['state', 'size set', 'size toggle', 'state set', 'state toggle'] as const).map(
  (make): Adapter => ({ make, read: 'getState' }),
);

/** No two of its turns and reflections are alike. */
export const ASYMMETRIC = fromPicture(['OO.O', '.O..', '.OOO', '...O']);

export function graphAfter(subject: Subject, calls: readonly Call[], size: Size): ObjectGraph | undefined {
  return subject.probe(calls, size, 'graph', size);
}

type Arrangement = Pick<Layout, 'byColumns' | 'extra'>;

/** The numbers of the board's cells in reading order, if the stored grid has room for them. */
function cellsInOrder(
  { grid = [] }: ObjectGraph,
  { byColumns, extra }: Arrangement,
  size: Size,
): number[] | undefined {
  const margin = Math.floor(extra / 2);
  const cells = positions(size).map(({ row, col }) =>
    byColumns ? grid[col + margin]?.[row + margin] : grid[row + margin]?.[col + margin],
  );
  return cells.every((cell) => typeof cell === 'number') ? cells : undefined;
}

/** Finds how a `LifeBoard` stores its cells by putting a pattern on it, and looking for that among their fields. */
export const layoutOf = observation((subject): Layout | undefined => {
  const [pattern, size] = [cellsOf(ASYMMETRIC), sizeOf(ASYMMETRIC)];
  const layouts = BOARD_WAYS.slice(0, 3).flatMap((adapter) => {
    const graph = graphAfter(subject, callsToMake(adapter, ASYMMETRIC), size);
    const shape = graph?.grid?.map(({ length }) => length) ?? [];
    const extra = Math.min(shape.length, ...shape) - size.rows;
    if (!graph || extra < 0) return [];
    const isExact = [shape.length, ...shape].every((length) => length === size.rows + extra);
    return [false, true].flatMap((byColumns) => {
      const fields = (cellsInOrder(graph, { byColumns, extra }, size) ?? []).map(
        (cell) => graph.cells[cell].fields,
      );
      return Object.entries(fields[0] ?? {})
        .filter(([field, alive]) => fields.every((each, cell) => (each[field] === alive) === pattern[cell]))
        .map(([field, alive]) => ({ byColumns, extra, field, alive, isExact }));
    });
  });
  // One call may be wrong, or may set the next state as well. Most will agree on the truth.
  const votes = (layout: Layout): number =>
    layouts.filter(({ byColumns, field }) => byColumns === layout.byColumns && field === layout.field).length;
  return layouts.toSorted((a, b) => votes(b) - votes(a))[0];
});

/** The cells of the board that each cell refers to. */
export interface References {
  readonly neighbours: readonly (readonly number[])[];
  /** For each cell, the statements that gave it those, if the graph has them. */
  readonly wiredBy: readonly (readonly number[])[];
  /** Whether some cell has an empty slot among its neighbours. */
  readonly hasGaps: boolean;
  /** Whether they are in fields, as in a linked list, whose end may lie too deep to be seen. */
  readonly areInFields: boolean;
}

export function referencesAfter(
  subject: Subject,
  calls: readonly Call[],
  size: Size,
): References | undefined {
  return referencesOfGraph(subject, graphAfter(subject, calls, size), size);
}

export function referencesOfGraph(
  subject: Subject,
  graph: ObjectGraph | undefined,
  size: Size,
): References | undefined {
  const layout = subject.isGrid ? { byColumns: false, extra: 0 } : layoutOf(subject);
  const cells = graph && layout && cellsInOrder(graph, layout, size);
  if (!cells) return undefined;
  const numbers = new Map(cells.map((cell, number) => [cell, number]));
  const nodes = cells.map((cell) => graph.cells[cell]);
  return {
    neighbours: nodes.map(({ neighbours }) => neighbours.flatMap((each) => numbers.get(each) ?? [])),
    wiredBy: nodes.map(({ wiredBy = [] }) => wiredBy),
    hasGaps: nodes.some(({ gaps }) => gaps > 0),
    areInFields: nodes.some(({ heldIn }) => heldIn === 'fields'),
  };
}

/** Whether one cell stands in several places of the board that some calls make. */
export function sharesCells(subject: Subject, calls: readonly Call[], size: Size): boolean {
  const { grid = [] } = graphAfter(subject, calls, size) ?? {};
  // Stand-ins around the board may well be one cell.
  const extra = Math.max(Math.min(grid.length, grid[0]?.length ?? 0) - Math.min(size.rows, size.cols), 0);
  const cells = withoutStandIns(grid, extra)
    .flat()
    .filter((cell) => cell !== null);
  return new Set(cells).size < cells.length;
}

/** Whether a constructor that crashed had made its cells, and failed while wiring them. */
export function crashedInWiring(
  subject: Subject,
  { kind, miss, place, operation }: CallCrash,
  size: Size,
): boolean {
  if (kind !== 'threw' || !operation.startsWith('create') || !place) return false;
  const isAmongCells = miss !== undefined && miss.holds !== 'other';
  if (subject.isGrid) {
    return (
      isAmongCells &&
      (miss.index < 0 ||
        (miss.holds === 'arrays' ? [size.rows] : [size.cols, area(size)]).includes(miss.length))
    );
  }
  // Both constructors must stop there, and not in a public method.
  const bySize: Call = ['create', size.cols, size.rows];
  const crashes = [bySize, ['createFrom', blank(size.rows, size.cols)] as const].map(
    (call) => subject.run([call], size).crash,
  );
  if (!crashes.every(Boolean) || !crashes.some((each) => samePlace(each?.place, place))) return false;
  if (/^([gs]et|toggle)State$/.test(functionAt(subject.outline, place)?.name ?? '')) return false;

  const { cellCount = 0, hasWired = false } = subject.probe([], size, 'construction', bySize) ?? {};
  if (!isAmongCells) return cellCount >= area(size) && hasWired;
  const layout = layoutOf(subject);
  const length =
    ((miss.holds === 'arrays') === (layout?.byColumns ?? false) ? size.cols : size.rows) +
    (layout?.extra ?? 0);
  return (
    miss.index < 0 ||
    (cellCount >= area(size) && (miss.length === length || (!layout && hasWired && size.rows === size.cols)))
  );
}
