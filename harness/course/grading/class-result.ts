import { OTHER_RUBRIC } from '../../assignment/handout/carried-rubric';
import { instructorsCriteria, maxScoreOf, stagesOf } from '../../assignment/rubric';
import { timeAsText } from '../../assignment/times';
import { MANIFEST } from '../../package';
import { forStudent } from '../../reports/hidden';
import {
  type Change,
  type ClassResult,
  displayName,
  FORMAT_VERSION,
  type SimilarPair,
  type StudentResult,
} from '../../result';
import { counted, firstOf } from '../../words';
import { compareRuns, hiddenByTotals, type PastRun } from '../history/changes';
import type { Origin } from '../history/last-run';
import { summaryOf } from '../history/summary';
import { fillGradebook } from '../lms/fill';
import { hasDeadline, lastHandIn } from '../score/lateness';
import type { Graded } from './final-result';
import type { Plan } from './plan';

const COMMIT_DATES =
  "The date of a commit is the student's own word, and can be forged. --times overrules it, as with a list of pushes.";

interface Outcome {
  readonly result: ClassResult;
  /** The filled gradebook. */
  readonly gradebook?: Buffer;
  readonly origins: ReadonlyMap<string, Origin>;
  /** The changes that come from leaving out something that the last run had. */
  readonly losses: readonly Change[];
}

export function classResultOf(
  plan: Plan,
  graded: readonly Graded[],
  similar: readonly SimilarPair[],
  earlier?: PastRun,
): Outcome {
  const { assignment, rubric, gradebook, settings, command } = plan;
  const students = graded.map(({ result }) => result);
  const hiddenUntil = hiddenTestsUntil(plan);
  const seen = new Map(students.map((each) => [each, forStudent(each, { hiddenUntil })]));
  const seenOf = ({ result }: Graded): StudentResult => seen.get(result) as StudentResult;
  const matches = new Map(
    graded.flatMap((each) => each.student.rows.map((row) => [row, seenOf(each)] as const)),
  );
  // A Moodle group whose members all have records of their own has no row left, and needs none.
  const expected = graded
    .filter(({ student }) => student.rows.length > 0 || student.name !== student.group)
    .map(seenOf);
  const filled = gradebook && fillGradebook(gradebook, expected, matches, command.comments);
  const origins = new Map(graded.map(({ result, origin }) => [result.id, origin]));
  const { changes, losses } = compareRuns(earlier, {
    command,
    settings,
    origins,
    seed: rubric.seed,
    students: students.map(summaryOf),
  });
  const result: ClassResult = {
    formatVersion: FORMAT_VERSION,
    graderVersion: MANIFEST.version,
    assignment: assignment.id,
    seed: rubric.seed,
    maxScore: maxScoreOf(rubric),
    stages: stagesOf(rubric),
    criteria: rubric.criteria.map(({ id, title }) => ({
      id,
      title,
      maxPoints: rubric.points[id],
    })),
    source: plan.source,
    settings,
    notes: [
      ...plan.notes,
      ...latenessNotes(plan, graded),
      ...(students.some(({ commit }) => commit) ? [COMMIT_DATES] : []),
      ...otherRubrics(graded),
      ...testsThatNobodyPasses(plan, graded),
      ...hiddenByTotals(earlier, students),
    ],
    changes,
    hiddenUntil,
    gradebook: filled?.report,
    similar,
    students,
  };
  return { result, gradebook: filled?.bytes, origins, losses };
}

/** Until when feedback says nothing of the hidden tests: null for no end, and nothing if that time is over. */
export function hiddenTestsUntil({ rubric, extensions, gradebook }: Plan): string | null | undefined {
  const inMoodle = [...(gradebook?.people.keys() ?? [])].flatMap(({ timing }) => timing ?? []);
  const end = lastHandIn(rubric, extensions.values(), inMoodle);
  if (end === undefined || end < Date.now() || !rubric.criteria.some(({ hidden }) => hidden)) {
    return undefined;
  }
  return end === Infinity ? null : timeAsText(end, rubric.timezone);
}

function namesOf(some: readonly Graded[]): string {
  return firstOf(some.map(({ result }) => displayName(result)));
}

function latenessNotes({ rubric, source, gradebook }: Plan, graded: readonly Graded[]): string[] {
  const late = graded.filter(({ timing }) => timing.moodle && timing.late);
  if (!hasDeadline(rubric)) {
    return late.length > 0
      ? [
          `Moodle has this work as late, which costs nothing since the rubric has no "late" setting: ${namesOf(late)}.`,
        ]
      : [];
  }
  const untimed = graded.filter(({ result, timing: { late, moodle, submittedAt } }) => {
    const hasTime =
      late !== undefined ||
      Boolean(moodle?.status) ||
      (submittedAt !== undefined && rubric.due !== undefined);
    return result.criteria.length > 0 && !result.lateness?.override && !hasTime;
  });
  const remedy =
    source === 'moodle' && !gradebook
      ? "Moodle's worksheet has the times: give it as --gradebook"
      : 'Give the times with --times';
  const lms = gradebook?.layout.lms ?? source;
  const isPenalised = graded.some(({ result: { lateness } }) => lateness?.penalty || lateness?.isTooLate);
  const unread = graded.flatMap(({ timing }) => timing.moodle?.unreadableTime ?? []);
  return [
    unread.length > 0 &&
      `The worksheet's times, such as "${unread[0]}", cannot be read. Lateness goes by Moodle's status alone, and so by Moodle's deadline.`,
    untimed.length > 0 &&
      `${counted(untimed.length, 'submission')} came with no time to go by, and counted as on time: ${namesOf(untimed)}. ${remedy}.`,
    isPenalised &&
      lms === 'canvas' &&
      "These scores have late penalties in them. Canvas's own late policy deducts again from imported scores, so turn it off.",
    isPenalised &&
      lms === 'moodle' &&
      'These scores have late penalties in them. Moodle may deduct again, if the assignment has grade penalties on.',
  ].filter((note) => typeof note === 'string');
}

function otherRubrics(graded: readonly Graded[]): string[] {
  const some = graded.filter(({ result }) =>
    result.notes.some(({ message }) => message.startsWith(OTHER_RUBRIC)),
  );
  return some.length > 0
    ? [
        `${counted(some.length, 'submission')} came in a handout with another rubric than this one, so "npm test" may have shown another score: ${namesOf(some)}.`,
      ]
    : [];
}

/** The likeliest cause is a mistake in the instructor's own file. */
function testsThatNobodyPasses({ rubric }: Plan, graded: readonly Graded[]): string[] {
  const all = graded.flatMap(({ result }) => result.criteria);
  const isFailedByAll = (id: string): boolean => {
    const own = all.filter((each) => each.id === id);
    return own.length > 1 && own.every(({ status }) => status === 'fail');
  };
  return instructorsCriteria(rubric)
    .filter(({ id, kind }) => kind === 'tests' && isFailedByAll(id))
    .map(
      ({ id }) =>
        `No submission passes all the tests of ${id}. Check them on a right solution, with "lifegrade check".`,
    );
}
