// What the two constructors make.
import { area, blank, inverse, sizeOf, type Board, type Size } from '../life/board';
import type { Call } from '../observe/calls';
import { holdsPatterns } from '../observe/patterns';
import { linesOf } from '../observe/scenario';
import type { Submission } from '../observe/submission';
import { byGetState, bySetState, bySize, byState, calls } from './calls';
import { fitsLayout, graphAfter } from './layout';
import { workingCalls } from './working-calls';

const LARGEST_TRIED_TWICE = 6;

/** The length of each line of the stored grid. It is `null` if the board has no grid of cells. */
export function shapeAfter(
  submission: Submission,
  setUp: readonly Call[],
  size: Size,
): number[] | null | undefined {
  return submission.answer(setUp, calls.shape(), size);
}

/** A board that works may have stand-ins on any side. With none to compare with, only the usual ones are expected. */
export function givesShape(submission: Submission, construct: Call, size: Size): boolean {
  const [shape, working] = [shapeAfter(submission, [construct], size), workingCalls(submission)];
  if (shape === null) {
    return working !== undefined || graphAfter(submission, [construct], size)?.cells.length !== 0;
  }
  if (!shape) return true;
  if (working) {
    return (
      String(shape) === String(shapeAfter(submission, working.setUp(blank(size)), size)) ||
      !holdsPatterns(submission, working, size)
    );
  }
  return [0, 2].some((extra) =>
    [false, true].some((byColumns) => fitsLayout(shape, { byColumns, extra }, size)),
  );
}

function makesDeadBoard(submission: Submission, size: Size): boolean {
  const read = (workingCalls(submission)?.read ?? byGetState)(size);
  const lines = [{ call: bySize(size) }, { call: read, expected: blank(size) }];
  return !submission.goesWrong({ size, lines }) && givesShape(submission, bySize(size), size);
}

/** Whether `getState` turns live entries dead. If not, a dead board and an unread one look alike. */
export function getStateOverwrites(submission: Submission, size: Size): boolean {
  const setUp = workingCalls(submission)?.setUp(blank(size));
  const reading = { call: calls.getStateOver(inverse(blank(size))), expected: blank(size) };
  return setUp !== undefined && !submission.goesWrong({ size, lines: [...linesOf(setUp), reading] });
}

export function deadBoards(submission: Submission, size: Size): Call[][] {
  const working = workingCalls(submission);
  if (!working) return [submission.crashIn([bySize(size)], size) ? byState(blank(size)) : [bySize(size)]];
  if (!holdsPatterns(submission, working, size)) return [];
  const isWorthBoth = area(size) <= LARGEST_TRIED_TWICE && makesDeadBoard(submission, size);
  return [working.setUp(blank(size)), ...(isWorthBoth ? [[bySize(size)]] : [])];
}

/** Whether neither constructor can make this size, which is one mistake, and the size constructor's. */
export function noConstructorMakes(submission: Submission, size: Size): boolean {
  const working = workingCalls(submission);
  return (
    working !== undefined && !holdsPatterns(submission, working, size) && !makesDeadBoard(submission, size)
  );
}

export function constructorCallsSetState(submission: Submission, pattern: Board): boolean {
  return (
    submission
      .answer([], calls.methodsUsedBy(calls.createFrom(pattern)), sizeOf(pattern))
      ?.includes('setState') ?? false
  );
}

/** Whether the constructor hands its work to a `setState` that goes wrong, and adds no fault of its own. */
export function inheritsFromSetState(submission: Submission, pattern: Board, ...after: Call[]): boolean {
  const [size, working] = [sizeOf(pattern), workingCalls(submission)];
  if (!working) return false;
  const outcomeOf = (setUp: Call[]): string | undefined => {
    const reads = [calls.readGiven(), working.read(size)].map((call) => ({ call, expected: pattern }));
    const lines = [...linesOf(setUp), ...reads, ...linesOf(after), reads[1]];
    const { mismatch, crash } = submission.attempt({ size, lines });
    return (mismatch ?? crash) && crash?.kind !== 'stub'
      ? JSON.stringify([mismatch, crash?.place])
      : undefined;
  };
  const direct = outcomeOf(byState(pattern));
  return (
    direct !== undefined &&
    direct === outcomeOf(bySetState(pattern)) &&
    constructorCallsSetState(submission, pattern) &&
    !submission.adapter.sharesCells(size, byState(pattern))
  );
}
