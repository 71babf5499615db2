import { fillGradebook } from '../gradebook/fill';
import { MANIFEST } from '../package';
import { gradesCsv } from '../reports/grades-csv';
import { classJson } from '../reports/json';
import { classPage } from '../reports/pages/class-page';
import { studentPage } from '../reports/pages/student-page';
import { applyOverrides } from '../rubric/overrides';
import { FORMAT_VERSION, type ClassResult, type StudentResult } from '../rubric/result';
import { gatesOf, maxScoreOf } from '../rubric/rubric';
import { changesSince } from './earlier-results';
import type { OutputFile } from './output-folder';
import type { Plan } from './plan';

/** All that grading a class has to write. */
export interface ClassOutput {
  readonly result: ClassResult;
  readonly gradebook?: Buffer;
  /** A filled gradebook from the last run, which would no longer agree with the results beside it. */
  readonly obsolete: readonly string[];
}

export function outputOf(plan: Plan, graded: readonly StudentResult[]): ClassOutput {
  const { roster, assignment, rubric, overrides, gradebook, earlier } = plan;
  const gates = gatesOf(assignment, rubric);
  const students = graded.map((student) => applyOverrides(student, overrides, gates));
  const filled = gradebook && fillGradebook(gradebook, students, roster.source);
  const result: ClassResult = {
    formatVersion: FORMAT_VERSION,
    graderVersion: MANIFEST.version,
    assignment: assignment.id,
    seed: rubric.seed,
    maxScore: maxScoreOf(rubric),
    stages: assignment.stages,
    criteria: assignment.criteria.map(({ id, title }) => ({ id, title, maxPoints: rubric.points[id] })),
    source: roster.source,
    notes: roster.notes,
    changes: changesSince(earlier, students),
    gradebook: filled?.report,
    students,
  };
  const last = earlier?.gradebook?.file;
  return { result, gradebook: filled?.bytes, obsolete: last && last !== gradebook?.fileName ? [last] : [] };
}

/** One at a time, so that a large class's pages are never all in memory. */
export function* filesOf({ result, gradebook }: ClassOutput): Generator<OutputFile> {
  yield ['results.json', classJson(result)];
  yield ['grades.csv', gradesCsv(result)];
  yield ['index.html', classPage(result)];
  if (gradebook && result.gradebook) yield [result.gradebook.file, gradebook];
  for (const student of result.students) yield [student.feedback, studentPage(student, result)];
}
