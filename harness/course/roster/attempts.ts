// A student's attempts, from one input and across several.
import { isSource } from '../../files/names';
import type { Note } from '../../files/submission';
import type { Entry } from '../intake/entry';
import type { Student } from '../intake/roster';
import { isZip } from '../intake/unpack';
import type { Person } from '../lms/layout';
import type { Attempt } from './enrolled';

/** @param rows Their rows in Moodle's worksheet, if the work came through Moodle. */
export function attemptsOf(student: Student, input: number, rows: readonly Person[]): Attempt[] {
  const { entries, dated, late, submittedAt } = student;
  if (dated.length > 1) {
    return dated.map((each) => ({
      entries: entries.filter(({ attempt = 0 }) => attempt <= each.attempt),
      submittedAt: each.submittedAt,
      input,
      notes: [],
    }));
  }
  const minutesOf = ({ timing }: Person): number =>
    (timing?.hasNoWork ? undefined : timing?.minutesLate?.[0]) ?? Number.MAX_VALUE;
  const moodle = rows.toSorted((a, b) => minutesOf(a) - minutesOf(b)).at(0)?.timing;
  const doubts = [
    rows.some(({ isDraft }) => isDraft) && 'Moodle has this work as a draft, which was never submitted.',
    new Set(rows.map(minutesOf)).size > 1 &&
      'Moodle has this work as later for some of the group than for others. The least lateness was taken for all.',
  ];
  return [
    {
      entries,
      input,
      moodle,
      late: moodle?.minutesLate?.[0] ? true : late,
      submittedAt: moodle && !moodle.status ? moodle.modifiedAt : submittedAt,
      notes: doubts.flatMap((message): Note[] => (message ? [{ message, doubtful: true }] : [])),
    },
  ];
}

/** Puts attempts in the order of their inputs. One corrected file in a later input does not take the others away. */
export function oldestFirst(attempts: readonly Attempt[]): Attempt[] {
  const ordered: Attempt[] = [];
  for (const attempt of withWorksheetOnLast(attempts.toSorted((a, b) => a.input - b.input))) {
    const code = attempt.entries.filter(({ path }) => isSource(path) || isZip(path));
    const earlier = ordered.findLast(({ input }) => input < attempt.input);
    const isPart = earlier && code.length === 1 && !isZip(code[0].path);
    ordered.push(
      isPart ? { ...attempt, entries: [...asEarlier(earlier.entries), ...attempt.entries] } : attempt,
    );
  }
  return ordered;
}

/** Moodle's worksheet has the time of the last hand-in alone. If that was late, the earlier ones may or may not have been. */
function withWorksheetOnLast(attempts: readonly Attempt[]): Attempt[] {
  const last = attempts.findLast(({ moodle }) => moodle);
  return attempts.map((each) =>
    each.moodle && each.late && each !== last ? { ...each, moodle: undefined, submittedAt: undefined } : each,
  );
}

/** The same entries in the same order, as uploads from before any of another input. */
function asEarlier(entries: readonly Entry[]): Entry[] {
  const latestFirst = [...new Set(entries.map(({ attempt = 0 }) => attempt))].sort((a, b) => b - a);
  return entries.map((entry) => ({ ...entry, attempt: -1 - latestFirst.indexOf(entry.attempt ?? 0) }));
}
