import type { Lateness } from './result';
import { maxScoreOf, total, type Rubric } from './rubric';
import { daysBegun, timeAsText, TimeError, timeIn } from './times';

const MINUTE = 60_000;

/** What is known of when one student's work was due, and when it came. */
export interface Timing {
  /** As the LMS wrote it. */
  readonly submittedAt?: string;
  /** The LMS's own verdict. */
  readonly late?: boolean;
  /** By the LMS's own count, which allows for the extensions that it knows of. */
  readonly minutesLate?: number;
  readonly hasExtensionInLms?: boolean;
  readonly extension?: number;
  readonly override?: { readonly points: number; readonly reason: string };
}

export function hasDeadline({ due, late }: Rubric): boolean {
  return due !== undefined || late !== undefined;
}

/** Gives nothing for work that is on time by the rubric's own deadline. */
export function latenessOf(timing: Timing, rubric: Rubric): Lateness | undefined {
  if (!hasDeadline(rubric)) return undefined;
  const { extension, override } = timing;
  const [found, due] = [daysLate(timing, rubric), extension ?? rubric.due];
  const days = override?.points ?? found;
  if (days === 0 && !override && extension === undefined) return undefined;
  const { perDay = 0, mostDays = Infinity } = rubric.late ?? {};
  return {
    days,
    penalty: total([(Math.min((days ?? 0) * perDay, 100) * maxScoreOf(rubric)) / 100]),
    due:
      due === undefined || (timing.minutesLate !== undefined && extension === undefined)
        ? undefined
        : timeAsText(due, rubric.timezone),
    isExtended: extension === undefined ? undefined : true,
    isTooLate: (days ?? 0) > mostDays || undefined,
    override: override && { reason: override.reason, was: found },
  };
}

function daysLate(
  { submittedAt, late, minutesLate, hasExtensionInLms, extension }: Timing,
  rubric: Rubric,
): number | null {
  const grace = (rubric.late?.graceMinutes ?? 0) * MINUTE;
  if (minutesLate === 0) return 0;
  // The LMS then counts from its own extension and not from the deadline, so the time of handing in is not known.
  if (hasExtensionInLms && extension !== undefined) return null;
  if (minutesLate !== undefined && rubric.due === undefined) {
    return extension === undefined ? daysBegun(0, minutesLate * MINUTE - grace) : null;
  }
  const due = extension ?? rubric.due;
  if (due === undefined || (minutesLate === undefined && submittedAt === undefined)) return late ? null : 0;
  try {
    const handedIn =
      minutesLate === undefined
        ? timeIn(submittedAt as string, rubric.timezone)
        : (rubric.due as number) + minutesLate * MINUTE;
    return daysBegun(due, handedIn - grace, rubric.timezone);
  } catch (error) {
    if (error instanceof TimeError) return null;
    throw error;
  }
}
