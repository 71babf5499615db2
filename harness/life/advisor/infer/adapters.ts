// Finds the calls that work, so that a mistake in one costs that call's criterion and the other tests go round it.
import { area, blank, type Board, indexOf, isThin, type Size, sizeOf } from '../../../../spec/life/board';
import { BUSY_BOARDS, FIVE_BY_FIVE, fixedBoards, usualSizes } from '../../../../spec/life/fixed-boards';
import { type Adapter, type Call, callsToMake, callToConstruct, callToRead, type Layout } from '../../calls';
import { observation, type Subject, type Tryout, wentWrong } from '../subject';
import { areAllRightlyWired, isRightWiring } from './inference';
import {
  ASYMMETRIC,
  BOARD_WAYS,
  crashedInWiring,
  graphAfter,
  layoutOf,
  type References,
  referencesAfter,
} from './storage';

const ONE_CELL = { rows: 1, cols: 1 };
export const CENTRE = indexOf(FIVE_BY_FIVE, { row: 2, col: 2 });
export const THREE_BY_THREE = { rows: 3, cols: 3 };

/** One wide size and one tall, to tell rows from columns. */
export const OBLONGS: readonly Size[] = [
  { rows: 3, cols: 5 },
  { rows: 5, cols: 3 },
];

/** The calls that the handout describes. */
export function plainAdapter({ isGrid }: Subject): Adapter {
  return isGrid ? { make: 'grid', read: 'cellAt' } : BOARD_WAYS[0];
}

/** The first sign that patterns of this size do not come back as they were put. Reading twice must be harmless. */
function failureToHold(subject: Subject, adapter: Adapter, size: Size): Tryout | undefined {
  const read = callToRead(adapter, size);
  for (const start of fixedBoards(size, area(size) > 9 ? 1 : 2)) {
    const attempt = subject.attempt([...callsToMake(adapter, start), read, read], start);
    if (wentWrong(attempt)) return attempt;
  }
  return undefined;
}

export function holdsPatterns(subject: Subject, adapter: Adapter, size: Size): boolean {
  return !failureToHold(subject, adapter, size);
}

/** The adapter that works on the most sizes. */
export const workingAdapter = observation((subject): Adapter | undefined => {
  if (subject.isGrid) {
    return holdsPatterns(subject, gridAdapter(subject), FIVE_BY_FIVE) ? gridAdapter(subject) : undefined;
  }
  const sizes = usualSizes(subject.game.edges);
  let best: { adapter: Adapter; count: number } | undefined;
  for (const read of readersOf(subject)) {
    for (const adapter of wiredFirst(subject).map((each) => ({ ...each, read }))) {
      if (![THREE_BY_THREE, FIVE_BY_FIVE].every((size) => holdsPatterns(subject, adapter, size))) continue;
      const count = sizes.filter((size) => holdsPatterns(subject, adapter, size)).length;
      if (count === sizes.length) return adapter;
      if (count > (best?.count ?? 0)) best = { adapter, count };
    }
  }
  return best?.adapter;
});

/** Looking at the cells themselves is the last resort, and the layout is not worked out until it is reached. */
function* readersOf(subject: Subject): Generator<Adapter['read']> {
  yield* ['getState', 'returned'] as const;
  const layout = readableLayout(subject);
  if (layout) yield layout;
}

/** The layout, if the cells can be read by it. One row and column too many are a slip, and not a border of stand-ins. */
export function readableLayout(subject: Subject): Layout | undefined {
  const layout = layoutOf(subject);
  return layout?.isExact && layout.extra !== 1 ? layout : undefined;
}

/** If one way of making a board leaves its cells without neighbours, the rules are judged on another's boards. */
function wiredFirst(subject: Subject): readonly Adapter[] {
  const isWired = (adapter: Adapter): boolean =>
    graphAfter(subject, callsToMake(adapter, ASYMMETRIC), sizeOf(ASYMMETRIC))?.cells.some(
      ({ neighbours }) => neighbours.length > 0,
    ) ?? false;
  return BOARD_WAYS.toSorted((a, b) => Number(isWired(b)) - Number(isWired(a)));
}

/** Whether some arguments give a grid with a cell of its own in each place of a size. */
export function givesGrid(subject: Subject, size: Size, isSwapped = false): boolean {
  const adapter = { ...plainAdapter(subject), isSwapped };
  return (
    graphAfter(subject, [callToConstruct(adapter, size), callToRead(adapter, size)], size)?.cells.length ===
    area(size)
  );
}

/** Whether `cellAt` gives none of the grid's cells, which are stored row by row and wired rightly. */
function needsCellsFound(subject: Subject): boolean {
  const [adapter, [size]] = [{ ...plainAdapter(subject), findsCells: true }, OBLONGS];
  return (
    graphAfter(subject, [callToConstruct(plainAdapter(subject), size)], size)?.cells.length === 0 &&
    tellsRightNeighbours(subject, adapter, size)
  );
}

/** Whether a grid calls `addNeighbor` with just the cells around each cell. */
export function tellsRightNeighbours(subject: Subject, adapter: Adapter, size: Size): boolean {
  const told = subject.probe([], size, 'told', adapter, size);
  return told !== undefined && areAllRightlyWired(size, subject.game.edges, told);
}

/** The adapter for a grid, whether or not it works. */
export const gridAdapter = observation((subject): Adapter => {
  const isSwapped =
    OBLONGS.some((size) => !givesGrid(subject, size)) &&
    OBLONGS.every((size) => givesGrid(subject, size, true));
  const adapter = { ...plainAdapter(subject), isSwapped, findsCells: needsCellsFound(subject) };
  const [first, second, third] = subject.probe([], ONE_CELL, 'answersOfCell', 'toggle', 'toggle') ?? [];
  const togglesAlone = first !== undefined && second !== first && third === first;
  if (togglesAlone && holdsPatterns(subject, adapter, FIVE_BY_FIVE)) return adapter;
  const field = subject.probe([], ONE_CELL, 'stateField') ?? undefined;
  return togglesAlone && !holdsPatterns(subject, { ...adapter, field }, FIVE_BY_FIVE)
    ? adapter
    : { ...adapter, field };
});

/** The design is judged on any board that can be made, whether or not it behaves. */
export const anyAdapter = observation((subject): Adapter | undefined => {
  const adapters = subject.isGrid
    ? [gridAdapter(subject)]
    : [workingAdapter(subject) ?? [], BOARD_WAYS, { make: 'size', read: 'getState' } as const].flat();
  return adapters.find((adapter) => !subject.run(callsToMake(adapter, BUSY_BOARDS[0]), FIVE_BY_FIVE).crash);
});

/**
 * Whether a board of this size can be made at all, wiring apart. A thin size counts as one that can, if a wider one of the
 * same shape works: what fails only on thin boards is a mistake about the edges.
 */
export function canBeBuilt(
  subject: Subject,
  size: Size,
  adapter = workingAdapter(subject) as Adapter,
): boolean {
  const like = isThin(size) ? { rows: size.rows > 1 ? 3 : 2, cols: size.cols > 1 ? 3 : 2 } : size;
  const failure = failureToHold(subject, adapter, size) && failureToHold(subject, adapter, like);
  return !failure || (failure.crash !== undefined && crashedInWiring(subject, failure.crash, like));
}

/** The constructor's crash on a board of this size, if it comes while the cells are being wired. */
export function wiringCrash(subject: Subject, size: Size): Tryout | undefined {
  const attempt = subject.attempt([callToConstruct(plainAdapter(subject), size)]);
  return attempt.crash && crashedInWiring(subject, attempt.crash, size) ? attempt : undefined;
}

/** The smallest such crash, where it leaves no board that works. */
export const fatalWiringCrash = observation((subject): Tryout | undefined => {
  if (workingAdapter(subject) || ![THREE_BY_THREE, FIVE_BY_FIVE].some((size) => wiringCrash(subject, size))) {
    return undefined;
  }
  return usualSizes(subject.game.edges)
    .slice(0, 8)
    .map((size) => wiringCrash(subject, size))
    .find(Boolean);
});

/** Some generations of a board, each of which is read. */
export function stepping(adapter: Adapter, start: Board, generations = 1): Call[] {
  return [
    ...callsToMake(adapter, start),
    ...Array.from({ length: generations }, (): Call[] => [
      ['step'],
      callToRead(adapter, sizeOf(start)),
    ]).flat(),
  ];
}

/** The board after one step, unless the step crashes. */
export function stepped(subject: Subject, start: Board): Board | undefined {
  return subject.read(stepping(workingAdapter(subject) as Adapter, start), sizeOf(start));
}

/** The cells that each cell of a new board refers to, if that can be seen. */
export const referencesOn = observation(
  (
    subject,
    size: Size,
    adapter: Adapter | undefined = workingAdapter(subject),
  ): References['neighbours'] | undefined => {
    const references =
      adapter && referencesAfter(subject, callsToMake(adapter, blank(size.rows, size.cols)), size);
    // Where a list may be too long to be seen, what the cells were told stands in.
    const told =
      adapter && subject.isGrid && references?.areInFields
        ? subject.probe([], size, 'told', adapter, size)
        : undefined;
    return told?.map((cells) => cells.filter((each) => each >= 0)) ?? references?.neighbours;
  },
);

/** Whether each cell of a new board refers to just the cells around it, if that can be seen. */
export function isRightlyWired(
  subject: Subject,
  size: Size,
  adapter = workingAdapter(subject),
): boolean | undefined {
  const held = referencesOn(subject, size, adapter);
  return held && areAllRightlyWired(size, subject.game.edges, held);
}

function referencesAfterAStep(subject: Subject, size: Size): References['neighbours'] | undefined {
  const adapter = workingAdapter(subject);
  const calls = adapter && [...callsToMake(adapter, blank(size.rows, size.cols)), ['step'] as const];
  return calls && referencesAfter(subject, calls, size)?.neighbours;
}

/** Whether a step gives the cells more neighbours than they had. */
export const wiresInStep = observation(
  (subject, size: Size): boolean =>
    (referencesAfterAStep(subject, size)?.flat().length ?? 0) >
    (referencesOn(subject, size)?.flat().length ?? Infinity),
);

/** The cells that each cell refers to when it counts. */
export function referencesInStep(subject: Subject, size: Size): References['neighbours'] | undefined {
  return wiresInStep(subject, size) ? referencesAfterAStep(subject, size) : referencesOn(subject, size);
}

/** Whether the middle cell of a new board is seen to refer to other cells than those around it. */
export function holdsWrongNeighbours(subject: Subject): boolean {
  const held = referencesInStep(subject, FIVE_BY_FIVE)?.[CENTRE];
  return held !== undefined && !isRightWiring(FIVE_BY_FIVE, subject.game.edges, CENTRE, held);
}

export function hasSharedVariables(subject: Subject): boolean {
  return Boolean(subject.probe([], ONE_CELL, 'shared')?.all.length);
}

/** Whether the program has module variables or static fields that its boards change. */
export const keepsState = observation((subject): boolean => {
  const adapter = workingAdapter(subject);
  if (!adapter || !hasSharedVariables(subject)) return false;
  const [first, second] = [fixedBoards({ rows: 3, cols: 4 }, 1)[0], BUSY_BOARDS[0]];
  const alone = subject.read(stepping(adapter, second), FIVE_BY_FIVE);
  // A board that crashes by itself says nothing of what it leaves behind.
  return (
    stepped(subject, first) !== undefined &&
    JSON.stringify(alone) !==
      JSON.stringify(subject.read([...stepping(adapter, first), ...stepping(adapter, second)], FIVE_BY_FIVE))
  );
});
