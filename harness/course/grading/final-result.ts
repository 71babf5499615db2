// From the verdicts on a student's attempts to their result: which attempt counts, how late it is, and the overrides.
import { gatesOf } from '../../assignment/rubric';
import { localTime } from '../../assignment/times';
import { hashOfFiles } from '../../files/hash';
import type { Note } from '../../files/submission';
import { groupBy } from '../../group';
import { DAYS_LATE, TOTAL } from '../../points';
import type { Concern, Fingerprints, Grade, StudentResult } from '../../result';
import { anyOf, counted } from '../../words';
import type { Origin } from '../history/last-run';
import type { Enrolled } from '../roster/enrolled';
import { withFileNamed } from '../score/comment-places';
import { isOnTimeAt, latenessOf, type Timing } from '../score/lateness';
import { finalGrade } from '../score/overrides';
import type { Version } from './attempts';
import type { Plan } from './plan';
import type { StudentSettings } from './student-settings';

/** A version of the work with its points, before lateness and overrides. */
export interface Marked extends Version {
  readonly grade: Grade & Pick<StudentResult, 'notGraded' | 'mends'>;
  readonly fingerprints?: Fingerprints;
}

export interface Graded {
  readonly student: Enrolled;
  readonly result: StudentResult;
  /** The result without what was set for this student alone, which is all that the rest of a group may see. */
  readonly shared?: StudentResult;
  readonly fingerprints?: Fingerprints;
  /** What was known of when the graded work came. */
  readonly timing: Timing;
  readonly origin: Origin;
  readonly work: Version['work'];
  /** All that the result was worked out from, so that it can be again with other overrides. */
  readonly basis: Basis;
}

export interface Basis {
  readonly student: Enrolled;
  readonly versions: readonly Version[];
  /** Those of the versions that were run. */
  readonly marked: readonly Marked[];
  readonly settings: StudentSettings & { readonly shared?: StudentSettings };
  readonly feedback: string;
}

export function finalResult(plan: Plan, basis: Basis): Graded {
  const { student, versions, settings } = basis;
  const { result, chosen, timing } = resultWith(plan, basis, settings);
  const used = {
    extensions: settings.extension,
    times: settings.handedIn,
    groups: student.group,
    gradebook: timing.moodle ?? student.rows[0],
  };
  return {
    student,
    result,
    timing,
    basis,
    work: chosen.work,
    fingerprints: chosen.fingerprints,
    shared: settings.shared && resultWith(plan, basis, settings.shared).result,
    origin: {
      // A single corrected file rests on the inputs before it.
      inputs: [...new Set([...chosen.inputs, ...student.attempts.map(({ input }) => input)])],
      overrides: Object.fromEntries(
        [...groupBy(settings.rows, ({ criterion }) => [criterion])].map(([criterion, rows]) => [
          criterion,
          rows.map(({ source }) => plan.command.overrides.indexOf(source)),
        ]),
      ),
      flags: Object.entries(used).flatMap(([flag, value]) => (value === undefined ? [] : [flag])),
      superseded: versions
        .slice(0, -1)
        .flatMap(({ work }) => (work instanceof Error ? [] : [hashOfFiles(work.files)])),
    },
  };
}

function resultWith(
  { rubric, inputs }: Plan,
  { student, marked, feedback }: Basis,
  { rows, extension, handedIn }: StudentSettings,
): { result: StudentResult; chosen: Marked; timing: Timing } {
  const gates = gatesOf(rubric);
  const timingAt = (time: number): Timing => ({ submittedAt: localTime(time, rubric.timezone) });
  const isOnTime = (time: number): boolean => isOnTimeAt(time, extension, rubric);
  let wasLate = false;
  const options = marked.map((version, index) => {
    const isLatest = index === marked.length - 1;
    const { submittedAt, late, moodle } = version.attempt;
    const hasTime = submittedAt !== undefined || late !== undefined || moodle !== undefined;
    // Work that replaces late work, with no time of its own, cannot have been on time.
    const own = hasTime ? { submittedAt, late, moodle } : { late: wasLate || undefined };
    // With a row for each attempt, the times file dates them all. Otherwise it dates the latest.
    const given =
      handedIn?.length === student.attempts.length
        ? handedIn[student.attempts.indexOf(version.attempt)]
        : isLatest
          ? handedIn?.at(-1)
          : undefined;
    const mayBeLate = !hasTime && handedIn?.every(isOnTime) === false;
    // A row that is on time is an earlier attempt's, if this one has no row of its own and is marked as late.
    const isOutdated =
      late && given !== undefined && (handedIn?.length ?? 0) < student.attempts.length && isOnTime(given);
    const timing: Timing =
      given !== undefined && !isOutdated ? timingAt(given) : mayBeLate ? { late: true } : own;
    const isKnown = hasTime && latenessOf({ ...timing, extension }, rubric)?.days !== null;
    const override = isLatest || !isKnown ? rows.find(({ criterion }) => criterion === DAYS_LATE) : undefined;
    const lateness = latenessOf({ ...timing, extension, override }, rubric);
    wasLate = latenessOf({ ...timing, extension }, rubric)?.days !== 0 && lateness !== undefined;
    const score =
      finalGrade(
        version.grade,
        rows.filter(({ criterion }) => criterion !== TOTAL),
        gates,
        lateness,
      ).score ?? -1;
    return { version, timing, lateness, score };
  });
  const latest = options[options.length - 1];
  // Of two that score alike, one whose lateness is known is the surer.
  const best = options.reduce((a, b) =>
    b.score > a.score || (b.score === a.score && b.lateness?.days !== null) ? b : a,
  );
  const isGradersFault = latest.version.grade.notGraded?.cause === 'grader';
  const { version, timing, lateness } = rubric.late?.attempt === 'best' && !isGradersFault ? best : latest;

  const nameOf = ({ attempt }: Version): string =>
    attempt.submittedAt ? `of ${attempt.submittedAt.replace('T', ' ')}` : `in ${inputs[attempt.input]}`;
  const doubts: Concern[] = [];
  if (version === latest.version && best.score > latest.score && latest.score >= 0 && !lateness?.override) {
    const message = `The earlier attempt ${nameOf(best.version)} ${best.lateness?.days === null ? 'could score up to' : 'would score'} ${best.score}, and the latest scores ${latest.score}. To take the better for everyone, add "attempt: best" under "late".`;
    doubts.push({ kind: 'Late', message });
  }
  if (version.attempt.commit && lateness?.days && !lateness.override && handedIn?.some(isOnTime)) {
    const message =
      'The work is dated by the latest row of the times file, though an earlier one is on time. If the later pushes changed no graded file, override days-late.';
    doubts.push({ kind: 'Late', message });
  }
  if (student.couldBe) {
    const message = `It is not known whether this is the work of ${anyOf([...student.couldBe, ...(student.couldBe.length > 1 ? [] : ['a namesake'])])}. Give it again in a folder that is named by the student's id, with --add.`;
    doubts.push({ kind: 'Owner', message });
  }
  const { id, name, section, group, aliases } = student;
  const late = lateness?.days ? true : lateness?.days === 0 ? undefined : timing.late;
  const { score, maxScore, gate, notGraded, criteria, mends, files } = version.grade;
  const notes = [
    ...attemptNotes(student, version, version !== latest.version, inputs),
    ...version.notes,
    ...student.notes,
    ...version.grade.notes,
  ];
  const identity = {
    id,
    name,
    section,
    group,
    late,
    submittedAt: timing.submittedAt,
    commit: version.attempt.commit,
    aliases,
  };
  const result = { ...identity, score, maxScore, gate, notGraded, feedback, criteria, mends, notes, files };
  return {
    chosen: version,
    timing,
    result: finalGrade(
      { ...result, doubts: doubts.length > 0 ? doubts : undefined },
      rows.map((row) => withFileNamed(row, files)),
      gates,
      lateness,
    ),
  };
}

/** Says which attempt was graded, where there are several. */
function attemptNotes(
  { attempts }: Enrolled,
  { attempt }: Version,
  isEarlier: boolean,
  inputs: readonly string[],
): Note[] {
  const when = attempt.submittedAt?.replace('T', ' ');
  const before = attempts.findLast(({ input }) => input < attempt.input);
  const start = `There are ${counted(attempts.length, 'attempt')}.`;
  if (isEarlier) {
    return [
      {
        message: `${start} The one ${when ? `of ${when}` : `in ${inputs[attempt.input]}`} scores most, and was graded.`,
      },
    ];
  }
  if (before) {
    return [
      {
        message: `The work in ${inputs[attempt.input]} was graded, in place of that in ${inputs[before.input]}.`,
      },
    ];
  }
  return attempts.length > 1 && when
    ? [{ message: `${start} The newest code was graded, and it first came at ${when}.` }]
    : [];
}
