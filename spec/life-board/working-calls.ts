// Finds the calls that work, so that a mistake in one costs that call's criterion and the others go round it.
import { blank, sizeOf, type Board } from '../life/board';
import { FIVE_BY_FIVE, fixedBoards } from '../life/fixed-boards';
import type { BoardCalls } from '../observe/adapter';
import { holdsPatterns } from '../observe/patterns';
import { observation, type Submission } from '../observe/submission';
import { byGetState, byReturnedState, bySize, calls, SET_UPS } from './calls';
import { ASYMMETRIC, graphAfter, layoutOf } from './layout';

const SQUARES = [{ rows: 3, cols: 3 }, FIVE_BY_FIVE];

export const workingCalls = observation((submission): BoardCalls | undefined => {
  const all = [...submission.inputs.smallSizes, ...submission.inputs.largeSizes];
  const setUps = wiredFirst(submission);
  let best: { way: BoardCalls; sizes: number } | undefined;
  for (const read of waysToRead(submission)) {
    for (const way of setUps.map((setUp) => ({ setUp, read }))) {
      if (!SQUARES.every((size) => holdsPatterns(submission, way, size))) continue;
      const sizes = all.filter((size) => holdsPatterns(submission, way, size)).length;
      if (sizes === all.length) return way;
      if (sizes > (best?.sizes ?? 0)) best = { way, sizes };
    }
  }
  return best?.way;
});

export const allWorkingCalls = observation((submission): BoardCalls[] => {
  const best = workingCalls(submission);
  if (!best) return [];
  const shapes = [...submission.inputs.smallSizes.slice(1, 3), FIVE_BY_FIVE].filter((size) =>
    holdsPatterns(submission, best, size),
  );
  const others = SET_UPS.filter((setUp) => setUp !== best.setUp).map((setUp) => ({ setUp, read: best.read }));
  return [best, ...others.filter((way) => shapes.every((size) => holdsPatterns(submission, way, size)))];
});

/** Looking at the cells themselves is the last resort, and the layout is not worked out until it is reached. */
function* waysToRead(submission: Submission): Generator<BoardCalls['read']> {
  yield* [byGetState, byReturnedState];
  const layout = layoutOf(submission);
  if (layout?.isExact && layout.extra !== 1) yield () => calls.peek(layout);
}

/** If one constructor leaves its cells without neighbours, the rules are judged on the other's boards. */
function wiredFirst(submission: Submission): readonly BoardCalls['setUp'][] {
  const isWired = (setUp: BoardCalls['setUp']): boolean =>
    graphAfter(submission, setUp(ASYMMETRIC), sizeOf(ASYMMETRIC))?.cells.some(
      ({ neighbours }) => neighbours.length > 0,
    ) ?? false;
  return isWired(SET_UPS[0]) ? SET_UPS : SET_UPS.toSorted((a, b) => Number(isWired(b)) - Number(isWired(a)));
}

/** The design is judged on any board that can be made, whether or not it behaves. */
export const anySetUp = observation((submission): BoardCalls['setUp'] | undefined => {
  const ways = [workingCalls(submission)?.setUp, ...SET_UPS, (start: Board) => [bySize(sizeOf(start))]];
  const [pattern] = fixedBoards(FIVE_BY_FIVE, 1);
  return ways.find((setUp) => setUp && graphAfter(submission, setUp(pattern), FIVE_BY_FIVE));
});

/** A dead board of 5 by 5, if one can be made. */
export function builtBoard(submission: Submission): ReturnType<typeof graphAfter> {
  const setUp = anySetUp(submission);
  return setUp && graphAfter(submission, setUp(blank(FIVE_BY_FIVE)), FIVE_BY_FIVE);
}
