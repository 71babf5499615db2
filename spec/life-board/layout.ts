// How a board stores its cells.
import { area, blank, cellsOf, fromPicture, positions, sizeOf, type Size } from '../life/board';
import type { References } from '../observe/adapter';
import type { Call } from '../observe/calls';
import { methodAt, samePlace } from '../observe/outline';
import type { ObjectGraph } from '../observe/sandboxed/object-graph';
import type { Crash } from '../observe/subject';
import { observation, type Submission } from '../observe/submission';
import { bySize, calls, SET_UPS } from './calls';
import { withoutStandIns, type Layout } from './driver';

export function graphAfter(
  submission: Submission,
  setUp: readonly Call[],
  size: Size,
): ObjectGraph | undefined {
  return submission.answer(setUp, calls.objectGraph(), size);
}

/** No two of its turns and reflections are alike. */
export const ASYMMETRIC = fromPicture(['OO.O', '.O..', '.OOO', '...O']);

type Arrangement = Pick<Layout, 'byColumns' | 'extra'>;

/** @param shape The length of each line of the stored grid. */
export function fitsLayout(shape: readonly number[], { byColumns, extra }: Arrangement, size: Size): boolean {
  const [outer, inner] = byColumns ? [size.cols, size.rows] : [size.rows, size.cols];
  return shape.length === outer + extra && shape.every((length) => length === inner + extra);
}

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

/** Finds how the cells are stored by putting a pattern on the board, and looking for it among their fields. */
export const layoutOf = observation((submission): Layout | undefined => {
  const [pattern, size] = [cellsOf(ASYMMETRIC), sizeOf(ASYMMETRIC)];
  const layouts = SET_UPS.slice(0, 3).flatMap((setUp) => {
    const graph = graphAfter(submission, setUp(ASYMMETRIC), size);
    const shape = graph?.grid?.map(({ length }) => length) ?? [];
    const extra = Math.min(shape.length, ...shape) - size.rows;
    if (!graph || extra < 0) return [];
    return [false, true].flatMap((byColumns) => {
      const fields = (cellsInOrder(graph, { byColumns, extra }, size) ?? []).map(
        (cell) => graph.cells[cell].fields,
      );
      return Object.entries(fields[0] ?? {})
        .filter(([field, alive]) => fields.every((each, cell) => (each[field] === alive) === pattern[cell]))
        .map(([field, alive]) => ({
          byColumns,
          extra,
          field,
          alive,
          isExact: fitsLayout(shape, { byColumns, extra }, size),
        }));
    });
  });
  // One call may be wrong, or may set the next state as well. Most will agree on the truth.
  const votes = (layout: Layout): number =>
    layouts.filter(({ byColumns, field }) => byColumns === layout.byColumns && field === layout.field).length;
  return layouts.toSorted((a, b) => votes(b) - votes(a))[0];
});

export function references(
  submission: Submission,
  size: Size,
  setUp: readonly Call[],
): References | undefined {
  const [graph, layout] = [graphAfter(submission, setUp, size), layoutOf(submission)];
  const cells = graph && layout && cellsInOrder(graph, layout, size);
  if (!cells) return undefined;
  const numbers = new Map(cells.map((cell, number) => [cell, number]));
  const nodes = cells.map((cell) => graph.cells[cell]);
  return {
    neighbours: nodes.map(({ neighbours }) => neighbours.flatMap((each) => numbers.get(each) ?? [])),
    hasGaps: nodes.some(({ gaps }) => gaps > 0),
  };
}

const PUBLIC_METHODS = ['setState', 'getState', 'toggleState'];

/** The wiring is at fault if both constructors stop there, after making a grid of the right shape. */
export function crashedInWiring(
  submission: Submission,
  { kind, miss, place, operation }: Crash,
  size: Size,
): boolean {
  if (kind !== 'threw' || !operation.startsWith('create') || !place) return false;
  const crashes = [bySize(size), calls.createFrom(blank(size))].map((call) =>
    submission.crashIn([call], size),
  );
  if (!crashes.every(Boolean) || !crashes.some((each) => samePlace(each?.place, place))) return false;
  if (PUBLIC_METHODS.includes(methodAt(submission.subject.outline, place)?.name ?? '')) return false;
  const { builds = [], wires = [] } = submission.answer([], calls.construction(bySize(size)), size) ?? {};
  if (!miss || miss.among === 'other') return builds.length >= area(size) && wires.length > 0;
  const { byColumns = false, extra = 0 } = layoutOf(submission) ?? {};
  const length = (miss.among === 'rows') === byColumns ? size.cols : size.rows;
  return (
    miss.index < 0 ||
    (builds.length >= area(size) &&
      (miss.length === length + extra ||
        (!layoutOf(submission) && wires.length > 0 && size.rows === size.cols)))
  );
}

export function sharesCells(submission: Submission, size: Size, setUp: readonly Call[]): boolean {
  const { grid = [] } = graphAfter(submission, setUp, size) ?? {};
  // Stand-ins around the board may well be one cell.
  const extra = Math.max(Math.min(grid.length, grid[0]?.length ?? 0) - Math.min(size.rows, size.cols), 0);
  const cells = withoutStandIns(grid, extra)
    .flat()
    .filter((cell) => cell !== null);
  return new Set(cells).size < cells.length;
}
