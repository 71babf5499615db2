import type { Rubric } from '../../assignment/assignment';
import { maxScoreOf } from '../../assignment/rubric';
import { daysAfter, daysBegun, localTime, timeAsText, TimeError, timeIn } from '../../assignment/times';
import { total } from '../../points';
import type { Lateness } from '../../result';
import type { MoodleTiming } from '../intake/downloads/moodle-status';

const MINUTE = 60_000;

/** What is known of when some work was due, and when it came. */
export interface Timing {
  /** As the LMS wrote it. */
  readonly submittedAt?: string;
  /** The LMS's own verdict. */
  readonly late?: boolean;
  readonly moodle?: MoodleTiming;
  readonly extension?: number;
  readonly override?: { readonly points: number; readonly reason: string };
}

/** The days begun, or else why they are not known. */
type Days = number | string;

export function hasDeadline({ due, late }: Rubric): boolean {
  return due !== undefined || late !== undefined;
}

/** Gives nothing for work that is on time by the rubric's own deadline. */
export function latenessOf(timing: Timing, rubric: Rubric): Lateness | undefined {
  if (!hasDeadline(rubric)) return undefined;
  const { extension, override, moodle } = timing;
  const counted = daysLate(timing, rubric);
  const found = typeof counted === 'number' ? counted : null;
  const days = override?.points ?? found;
  if (days === 0 && !override && extension === undefined) return undefined;
  const { perDay = 0, mostDays = Infinity, mostPercent = 100 } = rubric.late ?? {};
  // Moodle counts from its own deadline, which need not be the rubric's.
  const due = extension ?? (moodle?.status ? readable(moodle.extendedUntil, rubric) : rubric.due);
  return {
    days,
    unknownBecause: days === null ? String(counted) : undefined,
    penalty: total([(Math.min((days ?? 0) * perDay, mostPercent) * maxScoreOf(rubric)) / 100]),
    due: due === undefined ? undefined : timeAsText(due, rubric.timezone),
    isExtended: extension !== undefined || moodle?.hasExtension || undefined,
    isTooLate: (days ?? 0) > mostDays || undefined,
    override: override && { reason: override.reason, was: found },
  };
}

function daysLate({ submittedAt, late, moodle, extension }: Timing, rubric: Rubric): Days {
  if (moodle?.status) return daysByMoodle(moodle, extension, rubric);
  const due = extension ?? rubric.due;
  if (due === undefined) return late ? 'the rubric has no "due" to count from' : 0;
  if (submittedAt === undefined) return late ? 'nothing says when it came' : 0;
  const handedIn = readable(submittedAt, rubric);
  if (handedIn !== undefined) return daysPast(due, handedIn, rubric);
  return rubric.timezone
    ? `its time, "${submittedAt}", cannot be read`
    : 'the rubric has no timezone to read its time in';
}

function daysByMoodle(
  { status, minutesLate, hasExtension, modifiedAt, hasNoWork }: MoodleTiming,
  extension: number | undefined,
  rubric: Rubric,
): Days {
  if (hasNoWork) return 'the worksheet was exported before this work came, and needs exporting again';
  if (!minutesLate) return `Moodle's status, "${status}", cannot be read`;
  if (minutesLate[1] > 0 && hasExtension && extension !== undefined) {
    return 'Moodle counts from its own extension, and the extensions file has another';
  }
  const { due = 0 } = rubric;
  // Moodle's deadline is the start of its minute, and the rubric's is the end.
  const start = due - (due % MINUTE);
  const [least, most] = minutesLate.map((minutes) =>
    daysPast(extension ?? due, start + minutes * MINUTE, rubric),
  );
  if (least !== most) {
    return `Moodle rounds its status, "${status}", so it may count as ${least} or ${most} days`;
  }
  const handedIn = hasExtension || rubric.due === undefined ? undefined : readable(modifiedAt, rubric);
  const byRubric = handedIn === undefined ? least : daysPast(extension ?? due, handedIn, rubric);
  return byRubric === least
    ? least
    : `Moodle's deadline and the rubric's disagree: the days late are ${least} by Moodle's status, and ${byRubric} by the worksheet's time of ${modifiedAt?.replace('T', ' ')}`;
}

function daysPast(due: number, handedIn: number, { late, timezone }: Rubric): number {
  return daysBegun(due, handedIn - (late?.graceMinutes ?? 0) * MINUTE, timezone);
}

function readable(written: string | undefined, { timezone }: Rubric): number | undefined {
  try {
    return written === undefined ? undefined : timeIn(written, timezone);
  } catch (error) {
    if (error instanceof TimeError) return undefined;
    throw error;
  }
}

/**
 * The last moment at which anyone can still earn points: `Infinity` if late work is accepted without end, and
 * nothing if the rubric has no deadline.
 */
export function lastHandIn(
  rubric: Rubric,
  extensions: Iterable<number>,
  inMoodle: readonly MoodleTiming[],
): number | undefined {
  const { due, late, timezone } = rubric;
  // An extension whose date cannot be read may last for any time.
  const extended = inMoodle
    .filter(({ hasExtension }) => hasExtension)
    .map(
      ({ extendedUntil }) =>
        readable(extendedUntil, { ...rubric, timezone: timezone ?? 'UTC-12' }) ?? Infinity,
    );
  const dues = [...extensions, ...extended, ...(due === undefined ? [] : [due])];
  if (dues.length === 0) return undefined;
  const latest = dues.reduce((a, b) => Math.max(a, b));
  if (!late || latest === Infinity) return latest;
  const { perDay, mostPercent = 100, graceMinutes } = late;
  const days = late.mostDays ?? (mostPercent < 100 ? Infinity : Math.ceil(100 / perDay) - 1);
  return days > 1e4 ? Infinity : daysAfter(latest, days, timezone) + graceMinutes * MINUTE;
}

/** @param time In milliseconds since 1970. */
export function isOnTimeAt(time: number, extension: number | undefined, rubric: Rubric): boolean {
  return !latenessOf({ submittedAt: localTime(time, rubric.timezone), extension }, rubric)?.days;
}
