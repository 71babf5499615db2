import { createRequire } from 'node:module';
import type { Rubric } from '../assignment/assignment';
import { checkCriterion, type GradingOptions } from '../assignment/options';
import { gatesOf, judgingSettings } from '../assignment/rubric';
import { readWork } from '../course/intake/input';
import { finalGrade } from '../course/score/overrides';
import { score } from '../course/score/score';
import type { Note, Submission } from '../files/submission';
import { InputError } from '../input-error';
import { forJudging, type Judges } from '../judges';
import { scoreOf } from '../points';
import { isLost, type Result } from '../result';
import { checkOwnCode, checkTestFiles } from './assignment-checks';
import { keptOpen, type RunOptions, withJudges } from './running';

export interface CheckOptions extends GradingOptions, RunOptions {
  /** Gives just this criterion. */
  readonly only?: string;
  /** The path of Gradescope's `submission_metadata.json`, by which lateness is then judged. */
  readonly metadata?: string;
  /** Takes this student from the last class that was graded into `out`, in place of the folder. */
  readonly student?: string;
  readonly out?: string;
}

/**
 * Grades one submission, in a folder or a zip, and gives the record of `lifegrade check --format json`.
 * @throws {InputError} If an option is wrong, or the folder holds nothing to grade.
 */
export function check(folder: string, options: CheckOptions = {}): Promise<Result> {
  // The worker starts first, and loads the compiler while the files are read.
  return withJudges(options, 1, async (judges) => {
    const result = await (options.student === undefined ? checkFolder : checkStudent)(
      judges,
      folder,
      options,
    );
    if (options.only === undefined) return result;
    // A verdict takes the other mistakes into account, so all are judged even when one is shown.
    const criteria = result.criteria.filter(({ id }) => id === options.only);
    return {
      ...result,
      lateness: undefined,
      adjustment: undefined,
      override: undefined,
      criteria,
      ...scoreOf(criteria, []),
    };
  });
}

async function checkFolder(judges: Judges, folder: string, options: CheckOptions): Promise<Result> {
  const { submission, rubric } = await readWork(folder, options);
  checkCriterion('--only', options.only, rubric);
  await checkTestFiles(judges, rubric);
  const judgement = await judges.run('judge', forJudging(submission, rubric), judgingSettings(rubric));
  // Work that passes shows that the folder is in order. The solution itself may be checked, to see why it fails.
  const isSolution = rubric.solutions?.right.every(({ text }) =>
    submission.files.some((file) => file.text === text),
  );
  if (!isSolution && judgement.criteria.some(isLost)) await checkOwnCode(judges, rubric);
  const result = score(
    { ...judgement, notes: [...judgement.notes, ...rubricNotes(submission, rubric, options)] },
    rubric,
  );
  return options.metadata !== undefined && rubric.late
    ? withLateness(result, options.metadata, rubric)
    : result;
}

async function checkStudent(judges: Judges, folder: string, options: CheckOptions): Promise<Result> {
  if (folder !== '.') {
    throw new InputError(
      `Give either ${folder} or --student. The folder that a class was graded into is given with --out.`,
    );
  }
  const { studentOfLastRun } = load('./last-run') as typeof import('./last-run');
  const { result, rubric } = await studentOfLastRun({ ...options, startJudges: keptOpen(judges) });
  checkCriterion('--only', options.only, rubric);
  return result;
}

/** The libraries for YAML and for time zones are slow to load, and most checks need neither. */
const load = createRequire(__filename);

function rubricNotes({ handoutRubric }: Submission, rubric: Rubric, options: CheckOptions): Note[] {
  if (handoutRubric === undefined || (handoutRubric === '' && options.rubric === undefined)) return [];
  return (
    load('../assignment/handout/carried-rubric') as typeof import('../assignment/handout/carried-rubric')
  ).otherRubricNote(handoutRubric, rubric);
}

function withLateness(result: Result, metadata: string, rubric: Rubric): Result {
  const { readTimes } = load(
    '../course/intake/downloads/gradescope-metadata',
  ) as typeof import('../course/intake/downloads/gradescope-metadata');
  const { latenessOf } = load('../course/score/lateness') as typeof import('../course/score/lateness');
  const { due = rubric.due, ...timing } = readTimes(metadata);
  return finalGrade(result, [], gatesOf(rubric), latenessOf(timing, { ...rubric, due }));
}
