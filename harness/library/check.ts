import { createRequire } from 'node:module';
import type { Assignment } from '../../spec/assignment/assignment';
import { assignmentNamed } from '../intake/assignment';
import { readSubmission } from '../intake/input';
import type { Note, Submission } from '../intake/submission';
import { forJudging } from '../judge/judges';
import { assignmentIdFrom, checkCriterion, rubricFrom, type GradingOptions } from '../score/options';
import { finalGrade } from '../score/overrides';
import type { Result } from '../score/result';
import { gatesOf, judgingSettings, scoreOf, type Rubric } from '../score/rubric';
import { score } from '../score/score';
import { checkTestFiles, withJudges, type RunOptions } from './running';

export interface CheckOptions extends GradingOptions, RunOptions {
  /** Gives just this criterion. */
  readonly only?: string;
  /** The path of Gradescope's `submission_metadata.json`, by which lateness is then judged. */
  readonly metadata?: string;
}

/**
 * Grades one submission, in a folder or a zip, and gives the record of `lifegrade check --format json`.
 * @throws {InputError} If an option is wrong, or the folder holds nothing to grade.
 */
export function check(folder: string, options: CheckOptions = {}): Promise<Result> {
  // The worker starts first, and loads the compiler while the files are read.
  return withJudges(options, 1, async (judges) => {
    const submission = await readSubmission(folder, assignmentIdFrom(options));
    const assignment = assignmentNamed(submission.assignment);
    const rubric = rubricFrom(options, assignment);
    checkCriterion('--only', options.only, rubric);
    await checkTestFiles(judges, rubric);
    const judgement = await judges.run('judge', forJudging(submission, rubric), judgingSettings(rubric));
    const notes = rubricNotes(submission, rubric, assignment, options);
    const result = score(assignment, { ...judgement, notes: [...judgement.notes, ...notes] }, rubric);
    if (options.only === undefined) {
      return options.metadata !== undefined && rubric.late
        ? withLateness(result, options.metadata, rubric, assignment)
        : result;
    }
    // A verdict takes the other mistakes into account, so all are judged even when one is shown.
    const criteria = result.criteria.filter(({ id }) => id === options.only);
    return { ...result, criteria, ...scoreOf(criteria, []) };
  });
}

/** The libraries for YAML and for time zones are slow to load, and most checks need neither. */
const load = createRequire(__filename);

function rubricNotes(
  { handoutRubric }: Submission,
  rubric: Rubric,
  assignment: Assignment,
  options: CheckOptions,
): Note[] {
  if (handoutRubric === undefined || (handoutRubric === '' && options.rubric === undefined)) return [];
  return (load('../handout/carried-rubric') as typeof import('../handout/carried-rubric')).otherRubricNote(
    handoutRubric,
    rubric,
    assignment,
  );
}

function withLateness(result: Result, metadata: string, rubric: Rubric, assignment: Assignment): Result {
  const { readTimes } = load(
    '../intake/downloads/gradescope-metadata',
  ) as typeof import('../intake/downloads/gradescope-metadata');
  const { latenessOf } = load('../score/lateness') as typeof import('../score/lateness');
  const { due = rubric.due, ...timing } = readTimes(metadata);
  return finalGrade(result, [], gatesOf(assignment, rubric), latenessOf(timing, { ...rubric, due }));
}
