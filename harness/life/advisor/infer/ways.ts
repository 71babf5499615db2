// Finds the calls that work, so that a mistake in one costs that call's criterion and the other tests go round it.
import { area, blank, type Board, isThin, type Size, sizeOf } from '../../../../spec/life/board';
import { BUSY_BOARDS, FIVE_BY_FIVE, fixedBoards, usualSizes } from '../../../../spec/life/fixed-boards';
import { type Call, callsToMake, callToConstruct, callToRead, type Way } from '../../calls';
import { observation, type Subject, type Tryout, wentWrong } from '../subject';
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
export const THREE_BY_THREE = { rows: 3, cols: 3 };

/** One wide size and one tall, to tell rows from columns. */
export const OBLONGS: readonly Size[] = [
  { rows: 3, cols: 5 },
  { rows: 5, cols: 3 },
];

/** The way that the handout describes. */
export function plainWay({ isGrid }: Subject): Way {
  return isGrid ? { make: 'grid', read: 'cellAt' } : BOARD_WAYS[0];
}

/** The calls that make a board, with the marks by which a scenario knows its size. */
export function making(way: Way, start: Board): Call[] {
  const [first, ...rest] = callsToMake(way, start);
  return [way.isSwapped ? [...first, true] : first, ...rest];
}

/** The first sign that patterns of this size do not come back as they were put. Reading twice must be harmless. */
function failureToHold(subject: Subject, way: Way, size: Size): Tryout | undefined {
  const read = callToRead(way, size);
  for (const start of fixedBoards(size, area(size) > 9 ? 1 : 2)) {
    const attempt = subject.attempt([...making(way, start), read, read], start);
    if (wentWrong(attempt)) return attempt;
  }
  return undefined;
}

export function holdsPatterns(subject: Subject, way: Way, size: Size): boolean {
  return !failureToHold(subject, way, size);
}

/** The way that works on the most sizes. */
export const workingWay = observation((subject): Way | undefined => {
  if (subject.isGrid)
    return holdsPatterns(subject, gridWay(subject), FIVE_BY_FIVE) ? gridWay(subject) : undefined;
  const sizes = usualSizes(subject.game.edges);
  let best: { way: Way; count: number } | undefined;
  for (const read of waysToRead(subject)) {
    for (const way of wiredFirst(subject).map((each) => ({ ...each, read }))) {
      if (![THREE_BY_THREE, FIVE_BY_FIVE].every((size) => holdsPatterns(subject, way, size))) continue;
      const count = sizes.filter((size) => holdsPatterns(subject, way, size)).length;
      if (count === sizes.length) return way;
      if (count > (best?.count ?? 0)) best = { way, count };
    }
  }
  return best?.way;
});

/** Looking at the cells themselves is the last resort, and the layout is not worked out until it is reached. */
function* waysToRead(subject: Subject): Generator<Way['read']> {
  yield* ['getState', 'returned'] as const;
  const layout = layoutOf(subject);
  if (layout?.isExact && layout.extra !== 1) yield layout;
}

/** If one constructor leaves its cells without neighbours, the rules are judged on the other's boards. */
function wiredFirst(subject: Subject): readonly Way[] {
  const isWired = (way: Way): boolean =>
    graphAfter(subject, callsToMake(way, ASYMMETRIC), sizeOf(ASYMMETRIC))?.cells.some(
      ({ neighbours }) => neighbours.length > 0,
    ) ?? false;
  return isWired(BOARD_WAYS[0])
    ? BOARD_WAYS
    : BOARD_WAYS.toSorted((a, b) => Number(isWired(b)) - Number(isWired(a)));
}

/** Whether some arguments give a grid with a cell of its own in each place of a size. */
export function givesGrid(subject: Subject, size: Size, isSwapped = false): boolean {
  const way = { ...plainWay(subject), isSwapped };
  return (
    graphAfter(subject, [callToConstruct(way, size), callToRead(way, size)], size)?.cells.length ===
    area(size)
  );
}

/** The way to fill a grid, whether or not it works. */
export const gridWay = observation((subject): Way => {
  const isSwapped =
    OBLONGS.some((size) => !givesGrid(subject, size)) &&
    OBLONGS.every((size) => givesGrid(subject, size, true));
  const way = { ...plainWay(subject), isSwapped };
  const [first, second, third] = subject.probe([], ONE_CELL, 'answersOfCell', 'toggle', 'toggle') ?? [];
  const togglesAlone = first !== undefined && second !== first && third === first;
  if (togglesAlone && holdsPatterns(subject, way, FIVE_BY_FIVE)) return way;
  const field = subject.probe([], ONE_CELL, 'stateField') ?? undefined;
  return togglesAlone && !holdsPatterns(subject, { ...way, field }, FIVE_BY_FIVE) ? way : { ...way, field };
});

/** The design is judged on any board that can be made, whether or not it behaves. */
export const anyWay = observation((subject): Way | undefined => {
  const ways = subject.isGrid
    ? [gridWay(subject)]
    : [workingWay(subject) ?? [], BOARD_WAYS, { make: 'size', read: 'getState' } as const].flat();
  return ways.find((way) => !subject.run(callsToMake(way, BUSY_BOARDS[0]), FIVE_BY_FIVE).crash);
});

/**
 * Whether a board of this size can be made at all, wiring apart. A thin size counts as one that can, if a wider one of the
 * same shape works: what fails only on thin boards is a mistake about the edges.
 */
export function canBeBuilt(subject: Subject, size: Size, way = workingWay(subject) as Way): boolean {
  const like = isThin(size) ? { rows: size.rows > 1 ? 3 : 2, cols: size.cols > 1 ? 3 : 2 } : size;
  const failure = failureToHold(subject, way, size) && failureToHold(subject, way, like);
  return !failure || (failure.crash !== undefined && crashedInWiring(subject, failure.crash, like));
}

/** The constructor's crash on a board of this size, if it comes while the cells are being wired. */
export function wiringCrash(subject: Subject, size: Size): Tryout | undefined {
  const attempt = subject.attempt([callToConstruct(plainWay(subject), size)]);
  return attempt.crash && crashedInWiring(subject, attempt.crash, size) ? attempt : undefined;
}

/** The smallest such crash, where it leaves no board that works. */
export const fatalWiringCrash = observation((subject): Tryout | undefined => {
  if (workingWay(subject) || ![THREE_BY_THREE, FIVE_BY_FIVE].some((size) => wiringCrash(subject, size)))
    return undefined;
  return usualSizes(subject.game.edges)
    .slice(0, 8)
    .map((size) => wiringCrash(subject, size))
    .find(Boolean);
});

/** Some generations of a board, each of which is read. */
export function stepping(way: Way, start: Board, generations = 1): Call[] {
  return [
    ...making(way, start),
    ...Array.from({ length: generations }, (): Call[] => [['step'], callToRead(way, sizeOf(start))]).flat(),
  ];
}

/** The board after one step, unless the step crashes. */
export function stepped(subject: Subject, start: Board): Board | undefined {
  return subject.read(stepping(workingWay(subject) as Way, start), sizeOf(start));
}

/** The cells that each cell of a new board refers to, if that can be seen. */
export const referencesOn = observation(
  (subject, size: Size, way: Way | undefined = workingWay(subject)): References['neighbours'] | undefined => {
    const references = way && referencesAfter(subject, callsToMake(way, blank(size.rows, size.cols)), size);
    // Where a list may be too long to be seen, what the cells were told stands in.
    const told =
      way && subject.isGrid && references?.areInFields
        ? subject.probe([], size, 'told', way, size)
        : undefined;
    return told?.map((cells) => cells.filter((each) => each >= 0)) ?? references?.neighbours;
  },
);

/** Whether the program has module variables or static fields that its boards change. */
export const keepsState = observation((subject): boolean => {
  const way = workingWay(subject);
  if (!way || !subject.probe([], ONE_CELL, 'shared')?.all.length) return false;
  const [first, second] = [fixedBoards({ rows: 3, cols: 4 }, 1)[0], BUSY_BOARDS[0]];
  const alone = subject.read(stepping(way, second), FIVE_BY_FIVE);
  return (
    JSON.stringify(alone) !==
    JSON.stringify(subject.read([...stepping(way, first), ...stepping(way, second)], FIVE_BY_FIVE))
  );
});
