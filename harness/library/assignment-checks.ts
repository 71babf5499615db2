// Finds the mistakes in an assignment's own folder, so that none is charged to a student.
import type { Rubric } from '../assignment/assignment';
import { instructorsCriteria, judgingSettings } from '../assignment/rubric';
import type { SourceFile } from '../files/submission';
import { InputError } from '../input-error';
import type { Judges } from '../judges';
import type { JudgedCriterion } from '../result';

/** @throws {InputError} If one of the rubric's test files does not load, or has no tests. */
export async function checkTestFiles(judges: Judges, rubric: Rubric): Promise<void> {
  const { assignment, solutions } = rubric;
  const known = [...assignment.starter, ...(solutions?.right ?? [])].map(({ name }) => name);
  for (const { files } of instructorsCriteria(rubric)) {
    // A criterion that is added to a built-in assignment may ask for a further file.
    const problem =
      files && (await judges.run('problemWithTests', files, known, assignment.isBuiltIn === true));
    if (problem) throw new InputError(problem);
  }
}

/** @throws {InputError} If a provided file does not compile, or the solution fails what no student could then pass. */
export async function checkOwnCode(judges: Judges, rubric: Rubric): Promise<void> {
  const { assignment, solutions, points, criteria } = rubric;
  if (!assignment.isBuiltIn && assignment.provided.length > 0) {
    const problems = await judges.run('problemsIn', assignment, solutions?.right ?? assignment.starter);
    const problem = problems.find(({ file }) => assignment.provided.includes(file));
    if (problem) {
      throw new InputError(
        `The provided file ${problem.file}, line ${problem.line}, does not compile: ${problem.text}`,
      );
    }
  }
  const failed = (solutions ? await verdictsOn(judges, rubric, solutions.right) : []).find(
    ({ id, status }) =>
      status === 'fail' && points[id] > 0 && criteria.some((each) => each.id === id && each.kind === 'tests'),
  );
  if (failed) {
    throw new InputError(`No work can be graded until this is put right. ${describeFailure(failed, rubric)}`);
  }
}

/** The verdicts on some of the instructor's own files, for all that is judged by tests or by the source. */
export async function verdictsOn(
  judges: Judges,
  rubric: Rubric,
  files: readonly SourceFile[],
): Promise<JudgedCriterion[]> {
  const criteria = rubric.criteria.filter(
    ({ kind }) => kind !== 'own-tests' && kind !== 'manual' && kind !== 'withheld',
  );
  const work = { assignment: rubric.assignment.id, files, notes: [], tests: [] };
  return [
    ...(await judges.run('judge', work, { ...judgingSettings(rubric), criteria, mend: false })).criteria,
  ];
}

/** The mistake may as well be in the test as in the solution, so both are named. */
export function describeFailure({ id, message, evidence }: JudgedCriterion, { criteria }: Rubric): string {
  const test = criteria.find((each) => each.id === id)?.files?.[0].path;
  const [first] = evidence?.source ?? [];
  const line = first && `${first.file}, line ${first.line}`;
  const where = test
    ? `The tests are in ${test}.${line ? ` If they are right, see ${line}.` : ''}`
    : line && `See ${line}.`;
  return `The solution fails ${id}. ${message}${where ? `\n${where}` : ''}`;
}
