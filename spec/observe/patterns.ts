// Which sizes of board keep a pattern that is put on them.
import { area, isThin, sizeOf, type Size } from '../life/board';
import { FIVE_BY_FIVE, fixedBoards } from '../life/fixed-boards';
import type { BoardCalls } from './adapter';
import { CannotObserve } from './errors';
import { linesOf, wentWrong, type Trial } from './scenario';
import { observation, type Submission } from './submission';

/** The first sign that patterns of this size do not come back as they were put. Reading twice must be harmless. */
function failureToHold(submission: Submission, { setUp, read }: BoardCalls, size: Size): Trial | undefined {
  for (const start of fixedBoards(size, area(size) > 9 ? 1 : 2)) {
    const reading = { call: read(sizeOf(start)), expected: start };
    const trial = submission.attempt({ size, start, lines: [...linesOf(setUp(start)), reading, reading] });
    if (wentWrong(trial)) return trial;
  }
  return undefined;
}

export function holdsPatterns(submission: Submission, calls: BoardCalls, size: Size): boolean {
  return !failureToHold(submission, calls, size);
}

/**
 * Whether a board of this size can be made at all, wiring apart. A thin size counts as one that can, if a
 * wider one of the same shape works: what fails only on thin boards is a mistake about the edges.
 */
export function canBeBuilt(submission: Submission, size: Size, calls = submission.boardCalls()): boolean {
  const like = isThin(size) ? { rows: size.rows > 1 ? 3 : 2, cols: size.cols > 1 ? 3 : 2 } : size;
  const failure = failureToHold(submission, calls, size) && failureToHold(submission, calls, like);
  return !failure || (failure.crash !== undefined && submission.adapter.crashedInWiring(failure.crash, like));
}

/** The constructor's crash on a board of this size, if it comes while the cells are being wired. */
export function wiringCrash(submission: Submission, size: Size): Trial | undefined {
  const trial = submission.attempt({ size, lines: linesOf([submission.adapter.construct(size)]) });
  return trial.crash && submission.adapter.crashedInWiring(trial.crash, size) ? trial : undefined;
}

/** The smallest such crash, where it leaves no board that works. */
export const fatalWiringCrash = observation((submission): Trial | undefined =>
  submission.adapter.workingCalls() ||
  ![{ rows: 3, cols: 3 }, FIVE_BY_FIVE].some((size) => wiringCrash(submission, size))
    ? undefined
    : submission.inputs.smallSizes.map((size) => wiringCrash(submission, size)).find(Boolean),
);

export function requireConstructorToFinish(submission: Submission): void {
  const trial = fatalWiringCrash(submission);
  if (trial) throw new CannotObserve('wired cells', trial.crash);
}
