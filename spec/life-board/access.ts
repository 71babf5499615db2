import { failureToHold, holds, type Player, type Sighted } from '../checks/player';
import { hasSharedCells } from '../checks/sharing';
import type { Anatomy } from '../driver/anatomy';
import type { Exam } from '../exam';
import { area, blank, fromPicture, indexOf, positions, sizeOf, type Board, type Size } from '../life/board';
import { LARGE_SIZES, SMALL_SIZES, STUDY } from '../life/generators';
import { once } from '../once';
import { samePlace, type Call, type Crash } from '../subject';
import { blocked } from '../verdict';
import type { Layout, PublicCall } from './driver';

/** One way to get a board that shows a pattern. */
export interface Maker {
  /** The criteria of the calls that it uses. */
  readonly uses: readonly string[];
  setUp(start: Board): PublicCall[];
}

export const bySize = ({ rows, cols }: Size): PublicCall => ['create', cols, rows];
export const byState = (state: Board): PublicCall => ['createFrom', state];

function toggles(start: Board): PublicCall[] {
  const live = positions(sizeOf(start)).filter(({ row, col }) => start[row][col]);
  return live.map(({ row, col }) => ['toggle', row, col]);
}

export const MAKERS: readonly Maker[] = [
  { uses: ['state-constructor'], setUp: (start) => [byState(start)] },
  { uses: ['size-constructor', 'set-state'], setUp: (start) => [bySize(sizeOf(start)), ['setState', start]] },
  {
    uses: ['size-constructor', 'toggle-state'],
    setUp: (start) => [bySize(sizeOf(start)), ...toggles(start)],
  },
  {
    uses: ['state-constructor', 'set-state'],
    setUp: (start) => [byState(blank(sizeOf(start))), ['setState', start]],
  },
  {
    uses: ['state-constructor', 'toggle-state'],
    setUp: (start) => [byState(blank(sizeOf(start))), ...toggles(start)],
  },
];

export const byGetState = ({ rows, cols }: Size): Call => ['getState', rows, cols];
const byReturnedState = ({ rows, cols }: Size): Call => ['getReturnedState', rows, cols];

export function anatomyAfter({ subject }: Exam, calls: readonly Call[], size: Size): Anatomy | undefined {
  const { answers, crash } = subject.run([...calls, ['anatomy']], area(size));
  return crash ? undefined : (answers.at(-1) as Anatomy);
}

/** No two of its turns and reflections are alike. */
const LOPSIDED = fromPicture(['OO.O', '.O..', '.OOO', '...O']);

type Arrangement = Pick<Layout, 'byColumns' | 'extra'>;

/** @param shape The length of each line of the stored grid. */
export function fitsLayout(shape: readonly number[], { byColumns, extra }: Arrangement, size: Size): boolean {
  const [outer, inner] = byColumns ? [size.cols, size.rows] : [size.rows, size.cols];
  return shape.length === outer + extra && shape.every((length) => length === inner + extra);
}

/** The numbers of the board's cells in reading order, if the stored grid has the shape that it should. */
function cellsInOrder({ grid }: Anatomy, layout: Arrangement, size: Size): (number | null)[] | undefined {
  const { byColumns, extra } = layout;
  if (
    !grid ||
    !fitsLayout(
      grid.map(({ length }) => length),
      layout,
      size,
    )
  )
    return undefined;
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

const SIZES = [...SMALL_SIZES, ...LARGE_SIZES];
const FIRST_SIZE = { rows: 3, cols: 3 };

/**
 * The way of making and reading a board that works on the most sizes. A mistake in one call then
 * costs that call's criterion, and the other criteria go round it.
 */
export const playerOf = once((exam: Exam): Player | undefined => {
  const makers = wiredFirst(exam);
  let best: { player: Player; sizes: number } | undefined;
  for (const read of readersOf(exam)) {
    for (const { setUp } of makers) {
      const player = {
        exam,
        setUp,
        read,
        references: references.bind(null, exam),
        crashedInWiring: crashedInWiring.bind(null, exam),
      };
      if (!holds(player, FIRST_SIZE) || failureToHold(player, STUDY)) continue;
      const sizes = SIZES.filter((size) => holds(player, size)).length;
      if (sizes === SIZES.length) return player;
      if (sizes > (best?.sizes ?? 0)) best = { player, sizes };
    }
  }
  return best?.player;
});

/** Looking at the cells themselves is the last resort, and the layout is not worked out until it is reached. */
function* readersOf(exam: Exam): Generator<Player['read']> {
  yield* [byGetState, byReturnedState];
  const layout = layoutOf(exam);
  if (layout && layout.extra !== 1) yield () => ['peek', layout];
}

/** If one constructor leaves its cells without neighbours, the rules are judged on the other's boards. */
function wiredFirst(exam: Exam): Maker[] {
  const isWired = ({ setUp }: Maker): boolean =>
    Boolean(
      anatomyAfter(exam, setUp(LOPSIDED), sizeOf(LOPSIDED))?.cells.some(
        ({ neighbours }) => neighbours.length > 0,
      ),
    );
  return isWired(MAKERS[0])
    ? [...MAKERS]
    : MAKERS.toSorted((a, b) => Number(isWired(b)) - Number(isWired(a)));
}

/** The criteria that a board must pass, at least in part, before a pattern can be played on it. */
const PREREQUISITES = ['size-constructor', 'state-constructor', 'get-state', 'set-state', 'toggle-state'];

export function obstacleOf(exam: Exam): string {
  return PREREQUISITES.find((id) => exam.lost(id)) ?? PREREQUISITES[0];
}

export function requirePlayer(exam: Exam): Player {
  return (
    playerOf(exam) ??
    blocked(obstacleOf(exam), {
      message: 'A pattern that is put on your board does not come back as it was put.',
    })
  );
}

function references(exam: Exam, size: Size, calls: readonly Call[]): Sighted | undefined {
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
  const crashes = [bySize(size), byState(blank(size))].map(
    (call) => exam.subject.run([call], area(size)).crash,
  );
  return (
    (miss.index < 0 || miss.length === length + extra) &&
    crashes.every((each) => each) &&
    crashes.some((each) => samePlace(each?.place, place))
  );
}

export function sharesCells(exam: Exam, calls: readonly Call[], size: Size): boolean {
  const anatomy = anatomyAfter(exam, calls, size);
  const extra =
    Math.min(anatomy?.grid?.length ?? 0, anatomy?.grid?.[0].length ?? 0) - Math.min(size.rows, size.cols);
  return anatomy !== undefined && hasSharedCells(anatomy, Math.max(extra, 0));
}
