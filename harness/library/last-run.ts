// Opens the last run into an output folder again, for marking or for one student's regrade request. It writes nothing.
import { existsSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import type { Rubric } from '../assignment/assignment';
import { judgingSettings, stagesOf } from '../assignment/rubric';
import { hiddenTestsUntil } from '../course/grading/class-result';
import type { Graded } from '../course/grading/final-result';
import { gradeClass } from '../course/grading/grade-class';
import { type Plan, planClass } from '../course/grading/plan';
import { reviewed } from '../course/grading/review';
import type { PastRun } from '../course/history/changes';
import { readEarlierResults } from '../course/history/earlier-results';
import { commandFrom } from '../course/history/last-run';
import { StoredJudgements } from '../course/history/stored-judgements';
import { type Input, NothingToGrade, openInput } from '../course/intake/input';
import { RowMistake } from '../course/intake/table';
import type { Enrolled } from '../course/roster/enrolled';
import { realPath } from '../files/output-guard';
import type { Submission } from '../files/submission';
import { InputError } from '../input-error';
import { MANIFEST } from '../package';
import { forStudent } from '../reports/hidden';
import { displayName, FORMAT_VERSION, type Result } from '../result';
import { type RunOptions, startedWhenNeeded, withJudges } from './running';

export interface LastRunOptions extends RunOptions {
  /** The folder that the run went to. */
  readonly out?: string;
  /** Opens just this student. */
  readonly student?: string;
}

export interface Reopened {
  readonly plan: Plan;
  readonly graded: readonly Graded[];
  readonly earlier?: PastRun;
}

/** Work that has not changed since is not run again. */
export async function reopenLastRun(options: LastRunOptions): Promise<Reopened> {
  const { out = 'grades', student } = options;
  if (!existsSync(join(out, 'results.json'))) {
    throw new InputError(
      `${out} has no graded class. Run "lifegrade grade" first, or give its folder with --out.`,
    );
  }
  const command = commandFrom([], { out });
  const opened: Input[] = [];
  try {
    for (const path of command.inputs) opened.push(await openInput(path, realPath(out)));
    const plan = await planClass(
      command,
      opened.map(({ entries }) => entries),
    );
    const some = student === undefined ? plan.students : withTheirGroup(plan, student);
    const stored = new StoredJudgements(judgingSettings(plan.rubric), out);
    const jobs = Math.min(availableParallelism(), some.length);
    const graded = await withJudges(startedWhenNeeded(options), jobs, (judges) =>
      gradeClass(plan, { judges, jobs, stored, onGraded: () => undefined }, some),
    );
    return { plan, graded, earlier: readEarlierResults(out, plan.assignment.id, []) };
  } finally {
    for (const each of opened) each.close();
  }
}

/** The student comes first. */
function withTheirGroup({ people, students }: Plan, word: string): Enrolled[] {
  try {
    const own = students.find(({ id }) => id === people.find(word).ids[0]);
    if (!own) throw new RowMistake(`"${word}" has handed in nothing.`);
    return [
      own,
      ...students.filter((each) => each !== own && own.group !== undefined && each.group === own.group),
    ];
  } catch (error) {
    throw error instanceof RowMistake ? new InputError(`--student: ${error.message}`) : error;
  }
}

/** One student's result and work, as the last run had them. @throws {NothingToGrade} If the work could not be graded. */
export async function studentOfLastRun(
  options: LastRunOptions,
): Promise<{ result: Result; submission: Submission | Error; rubric: Rubric }> {
  const { plan, graded, earlier } = await reopenLastRun(options);
  const { rubric } = plan;
  const [{ result, work }] = reviewed(plan, graded, earlier);
  if (result.score === null) {
    throw new NothingToGrade(
      `The work of ${displayName(result)} was not graded. ${result.notGraded?.message}`,
    );
  }
  const heading = {
    formatVersion: FORMAT_VERSION,
    graderVersion: MANIFEST.version,
    assignment: rubric.assignment.id,
    seed: rubric.seed,
    stages: stagesOf(rubric),
  } as const;
  // This may be sent on to the student, so it has neither the grader's edits nor tests that are still hidden.
  return {
    result: {
      ...heading,
      ...{
        ...forStudent(result, { hiddenUntil: hiddenTestsUntil(plan) }),
        mends: undefined,
        doubts: undefined,
      },
      score: result.score,
    },
    submission: work,
    rubric,
  };
}
