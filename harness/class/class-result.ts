import { counted, firstOf } from '../../spec/words';
import { fillGradebook } from '../gradebook/fill';
import { OTHER_RUBRIC } from '../handout/carried-rubric';
import { MANIFEST } from '../package';
import { hasDeadline } from '../score/lateness';
import { displayName, FORMAT_VERSION, type ClassResult, type SimilarPair } from '../score/result';
import { maxScoreOf, stagesOf } from '../score/rubric';
import { changesBetween, hiddenByTotals, summaryOf } from './changes';
import type { EarlierResults } from './earlier-results';
import type { Graded } from './grade-class';
import type { Plan } from './plan';

/** The record of the whole class, and the filled gradebook. */
export function classResultOf(
  plan: Plan,
  graded: readonly Graded[],
  similar: readonly SimilarPair[],
  earlier?: EarlierResults,
): { result: ClassResult; gradebook?: Buffer } {
  const { assignment, rubric, gradebook, settings } = plan;
  const students = graded.map(({ result }) => result);
  const matches = new Map(
    graded.flatMap(({ student, result }) => student.rows.map((row) => [row, result] as const)),
  );
  // A Moodle group whose members all have records of their own has no row left, and needs none.
  const expected = graded
    .filter(({ student }) => student.rows.length > 0 || student.name !== student.group)
    .map(({ result }) => result);
  const filled = gradebook && fillGradebook(gradebook, expected, matches, plan.comments);
  const result: ClassResult = {
    formatVersion: FORMAT_VERSION,
    graderVersion: MANIFEST.version,
    assignment: assignment.id,
    seed: rubric.seed,
    maxScore: maxScoreOf(rubric),
    stages: stagesOf(assignment, rubric),
    criteria: [...assignment.criteria, ...rubric.added].map(({ id, title }) => ({
      id,
      title,
      maxPoints: rubric.points[id],
    })),
    source: plan.source,
    settings,
    notes: [
      ...plan.notes,
      ...latenessNotes(plan, graded),
      ...otherRubrics(graded),
      ...testsThatNobodyPasses(plan, graded),
      ...hiddenByTotals(earlier, students),
    ],
    changes: changesBetween(earlier, { settings, students: students.map(summaryOf) }),
    gradebook: filled?.report,
    similar,
    students,
  };
  return { result, gradebook: filled?.bytes };
}

function namesOf(some: readonly Graded[]): string {
  return firstOf(some.map(({ result }) => displayName(result)));
}

function latenessNotes({ rubric, source, gradebook }: Plan, graded: readonly Graded[]): string[] {
  const late = graded.filter(({ student }) => student.minutesLate);
  if (!hasDeadline(rubric)) {
    return late.length > 0
      ? [
          `Moodle has this work as late, which costs nothing since the rubric has no "late" setting: ${namesOf(late)}.`,
        ]
      : [];
  }
  const untimed = graded.filter(({ student, result }) => {
    const isJudgedByLms = student.source === 'canvas' && student.input === 0;
    const hasTime =
      student.minutesLate !== undefined || (student.submittedAt !== undefined && rubric.due !== undefined);
    return result.score !== null && !result.lateness?.override && !student.late && !hasTime && !isJudgedByLms;
  });
  const isCanvas = source === 'canvas' || gradebook?.layout.lms === 'canvas';
  return [
    ...(untimed.length > 0
      ? [
          `${counted(untimed.length, 'submission')} came with no time to go by, and counted as on time: ${namesOf(untimed)}. A days-late override sets the days${source === 'moodle' && !gradebook ? ", and Moodle's worksheet has them" : ''}.`,
        ]
      : []),
    ...(isCanvas && rubric.late
      ? [
          'Canvas may deduct for lateness again, from the scores that you import. Check that its own late policy is off.',
        ]
      : []),
  ];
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
  return rubric.added
    .filter(({ id, kind }) => kind === 'tests' && isFailedByAll(id))
    .map(
      ({ id }) =>
        `No submission passes all the tests of ${id}. Check them on a right solution, with "lifegrade check".`,
    );
}
