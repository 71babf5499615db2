import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fillGradebook } from '../gradebook/fill';
import { fileProblem, OutputError } from '../input-error';
import { MANIFEST } from '../package';
import { gradesCsv } from '../reports/grades-csv';
import { classJson } from '../reports/json';
import { classPage } from '../reports/pages/class-page';
import { studentPage } from '../reports/pages/student-page';
import { applyOverrides } from '../score/overrides';
import { FORMAT_VERSION, type ClassResult, type StudentResult } from '../score/result';
import { gatesOf, maxScoreOf } from '../score/rubric';
import { changesSince } from './earlier-results';
import { replaceOutput, type OutputFile } from './output-folder';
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
function* filesOf({ result, gradebook }: ClassOutput): Generator<OutputFile> {
  yield ['results.json', classJson(result)];
  yield ['grades.csv', gradesCsv(result)];
  yield ['index.html', classPage(result)];
  if (gradebook && result.gradebook) yield [result.gradebook.file, gradebook];
  for (const student of result.students) yield [student.feedback, studentPage(student, result)];
}

export function writeOutput(out: string, output: ClassOutput): void {
  try {
    replaceOutput(out, filesOf(output), output.obsolete);
  } catch (error) {
    throw new OutputError(
      `Cannot write to ${out}: ${fileProblem(error)}. What was there is unchanged. ${rescue(output)}`,
    );
  }
}

/** Saves the grades somewhere else rather than lose them, and says what to do next. */
function rescue(output: ClassOutput): string {
  try {
    const folder = mkdtempSync(join(tmpdir(), 'lifegrade-grades-'));
    replaceOutput(folder, filesOf(output));
    return `This run's grades are in ${folder} instead: copy them from there, or mend the folder and grade again.`;
  } catch {
    return 'Mend that, or choose another folder with --out, and grade again.';
  }
}
