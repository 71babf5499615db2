import type { Sighted } from '../checks/player';
import { hasSharedCells } from '../checks/sharing';
import type { Anatomy } from '../driver/anatomy';
import type { Exam } from '../exam';
import { area, blank, fromPicture, indexOf, positions, sizeOf, type Size } from '../life/board';
import { once } from '../once';
import { crashIn, lastAnswer } from '../scenario';
import { samePlace, type Call, type Crash } from '../subject';
import type { Layout } from './driver';
import { bySize, byState, MAKERS } from './makers';

export function anatomyAfter(exam: Exam, calls: readonly Call[], size: Size): Anatomy | undefined {
  return lastAnswer(exam, [...calls, ['anatomy']], area(size));
}

/** No two of its turns and reflections are alike. */
export const LOPSIDED = fromPicture(['OO.O', '.O..', '.OOO', '...O']);

type Arrangement = Pick<Layout, 'byColumns' | 'extra'>;

/** @param shape The length of each line of the stored grid. */
export function fitsLayout(shape: readonly number[], { byColumns, extra }: Arrangement, size: Size): boolean {
  const [outer, inner] = byColumns ? [size.cols, size.rows] : [size.rows, size.cols];
  return shape.length === outer + extra && shape.every((length) => length === inner + extra);
}

function lengthOf({ length }: readonly unknown[]): number {
  return length;
}

/** The numbers of the board's cells in reading order, if the stored grid has the shape that it should. */
function cellsInOrder({ grid }: Anatomy, layout: Arrangement, size: Size): (number | null)[] | undefined {
  const { byColumns, extra } = layout;
  if (!grid || !fitsLayout(grid.map(lengthOf), layout, size)) return undefined;
  const margin = Math.floor(extra / 2);
  return positions(size).map(({ row, col }) =>
    byColumns ? grid[col + margin][row + margin] : grid[row + margin][col + margin],
  );
}

/** Finds how the cells are stored by putting a pattern on the board, and looking for it among their fields. */
export const layoutOf = once((exam: Exam): Layout | undefined => {
  const pattern = LOPSIDED.flat();
  const layouts = MAKERS.slice(0, 3).flatMap((maker) => {
    const anatomy = anatomyAfter(exam, maker.setUp(LOPSIDED), sizeOf(LOPSIDED));
    const extra = (anatomy?.grid?.length ?? 0) - LOPSIDED.length;
    if (!anatomy || extra < 0) return [];
    return [false, true].flatMap((byColumns) => {
      const cells = cellsInOrder(anatomy, { byColumns, extra }, sizeOf(LOPSIDED)) ?? [];
      const fields = cells.map((cell) => (cell === null ? {} : anatomy.cells[cell].fields));
      return Object.entries(fields[0] ?? {})
        .filter(([field, alive]) => fields.every((each, cell) => (each[field] === alive) === pattern[cell]))
        .map(([field, alive]) => ({ byColumns, extra, field, alive }));
    });
  });
  // One call may be wrong, or may set the next state as well. Most will agree on the truth.
  const votes = (layout: Layout): number =>
    layouts.filter(({ byColumns, field }) => byColumns === layout.byColumns && field === layout.field).length;
  return layouts.toSorted((a, b) => votes(b) - votes(a))[0];
});

export function references(exam: Exam, size: Size, calls: readonly Call[]): Sighted | undefined {
  const [anatomy, layout] = [anatomyAfter(exam, calls, size), layoutOf(exam)];
  const cells = anatomy && layout && cellsInOrder(anatomy, layout, size);
  if (!cells || cells.includes(null)) return undefined;
  const indexes = new Map(positions(size).map((at) => [cells[indexOf(size, at)], indexOf(size, at)]));
  const parts = cells.map((cell) => anatomy.cells[cell as number]);
  return {
    neighbours: parts.map(({ neighbours }) => neighbours.flatMap((each) => indexes.get(each) ?? [])),
    hasGaps: parts.some(({ gaps }) => gaps > 0),
  };
}

/** The wiring is at fault if a grid of the right shape was overrun, and no constructor gets past that line. */
export function crashedInWiring(exam: Exam, { miss, place, operation }: Crash, size: Size): boolean {
  if (!miss || miss.among === 'other' || !operation.startsWith('create')) return false;
  const { byColumns = false, extra = 0 } = layoutOf(exam) ?? {};
  const length = (miss.among === 'rows') === byColumns ? size.cols : size.rows;
  const crashes = [bySize(size), byState(blank(size))].map((call) => crashIn(exam, [call], area(size)));
  return (
    (miss.index < 0 || miss.length === length + extra) &&
    crashes.every(Boolean) &&
    crashes.some((each) => samePlace(each?.place, place))
  );
}

export function sharesCells(exam: Exam, calls: readonly Call[], size: Size): boolean {
  const anatomy = anatomyAfter(exam, calls, size);
  const extra =
    Math.min(anatomy?.grid?.length ?? 0, anatomy?.grid?.[0].length ?? 0) - Math.min(size.rows, size.cols);
  return anatomy !== undefined && hasSharedCells(anatomy, Math.max(extra, 0));
}
