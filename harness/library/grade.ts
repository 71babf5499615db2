import { availableParallelism } from 'node:os';
import { judgingSettings } from '../assignment/rubric';
import { classResultOf } from '../course/grading/class-result';
import type { Graded } from '../course/grading/final-result';
import { gradeClass } from '../course/grading/grade-class';
import { type Plan, planClass } from '../course/grading/plan';
import { reviewed } from '../course/grading/review';
import { commandFrom, LAST_RUN, lastRunText } from '../course/history/last-run';
import {
  refuseOmissions,
  refuseToDropMost,
  refuseToFailMost,
  refuseToReveal,
} from '../course/history/losses';
import { forgetMissingMarksFiles } from '../course/history/marks-files';
import type { ClassOptions } from '../course/history/options';
import { JUDGEMENTS, StoredJudgements } from '../course/history/stored-judgements';
import { type Input, openInput } from '../course/intake/input';
import { Destination } from '../course/output/destination';
import { CHANGED_ZIP, changedFeedback, FEEDBACK_ZIP, feedbackZip } from '../course/output/feedback-zip';
import type { ClassOutput } from '../course/output/output';
import { WrittenFiles } from '../course/output/written-files';
import { findSimilar } from '../course/similar/pairs';
import { realPath, refuseToReplace } from '../files/output-guard';
import { InputError } from '../input-error';
import { sideBySidePage } from '../reports/pages/side-by-side';
import type { ClassResult } from '../result';
import { checkOwnCode, checkTestFiles } from './assignment-checks';
import { type RunOptions, startedWhenNeeded, withJudges } from './running';

export interface GradeOptions extends ClassOptions, RunOptions {
  /** How many to grade at once. The default is one for each core. */
  readonly jobs?: number;
  /** Is called before the first submission, and after each. */
  readonly onProgress?: (graded: number, total: number) => void;
}

/**
 * Grades a class, and gives the record of `results.json`. It writes files only if `out` is given.
 * @param input An LMS's download, zipped or not, or a folder with one folder for each student; or several such.
 * With none, the last run into `out` is made again.
 * @throws {InputError} If an option or a file is wrong. Nothing has then been written.
 */
export async function grade(
  input: string | readonly string[],
  options: GradeOptions = {},
): Promise<ClassResult> {
  const { out, jobs = 1 } = options;
  if (!Number.isInteger(jobs) || jobs < 1) {
    throw new InputError(`jobs should be a whole number from 1 up, and not ${jobs}.`);
  }
  const command = commandFrom([input].flat(), options);
  const opened: Input[] = [];
  let destination: Destination | undefined;
  try {
    for (const path of command.inputs) {
      if (out !== undefined) refuseToReplace(path, out, ['feedback']);
      opened.push(await openInput(path, out && realPath(out)));
    }
    const plan = await planClass(
      command,
      opened.map(({ entries }) => entries),
      options.fillAll,
    );
    destination = out === undefined ? undefined : await Destination.open(out, plan);
    const earlier = destination?.earlier;
    const stored = new StoredJudgements(judgingSettings(plan.rubric), options.fresh ? undefined : out);
    const graded = reviewed(plan, await gradeAll(plan, stored, options), earlier);
    const similar = findSimilar(
      plan.assignment,
      graded.map(({ result, fingerprints }) => ({ ...result, fingerprints })),
    );
    const {
      result,
      gradebook: filled,
      origins,
      losses,
    } = classResultOf(
      plan,
      graded,
      similar.map(({ pair }) => pair),
      earlier,
    );
    if (out === undefined || !destination) return result;
    if (earlier) refuseToFailMost(out, earlier, result);
    if (earlier && !options.forget) {
      refuseOmissions(out, earlier, command, losses);
      refuseToReveal(out, earlier, command, result);
      refuseToDropMost(out, earlier, result);
    }
    const zip = await feedbackZip(result, graded);
    const changed = earlier && (await changedFeedback(result, graded, earlier, new WrittenFiles(out)));
    const more: ClassOutput['more'] = [
      [JUDGEMENTS, () => stored.lines()],
      [LAST_RUN, () => lastRunText(out, { command, origins })],
      ...(filled && result.gradebook ? [[result.gradebook.file, () => filled] as const] : []),
      ...(zip ? [[FEEDBACK_ZIP, () => zip.bytes] as const] : []),
      ...(changed ? [[CHANGED_ZIP, () => changed.bytes] as const] : []),
      ...similar.flatMap(({ pair, sides }) =>
        pair.page ? [[pair.page, () => sideBySidePage(pair, sides())] as const] : [],
      ),
    ];
    forgetMissingMarksFiles(out);
    return destination.write({
      result: {
        ...result,
        feedbackZip: zip?.report,
        changedFeedback: changed && { file: CHANGED_ZIP, students: changed.students },
      },
      more,
    });
  } finally {
    destination?.release();
    for (const each of opened) each.close();
  }
}

function gradeAll(plan: Plan, stored: StoredJudgements, options: GradeOptions): Promise<Graded[]> {
  const { jobs: most = availableParallelism(), onProgress } = options;
  const total = plan.students.length;
  const jobs = Math.min(most, total);
  let done = 0;
  return withJudges(startedWhenNeeded(options), jobs, async (judges) => {
    // Test files that gave the stored verdicts have been checked already.
    if (!stored.hasSameSettings) {
      await checkTestFiles(judges, plan.rubric);
      await checkOwnCode(judges, plan.rubric);
    }
    onProgress?.(done, total);
    return gradeClass(plan, { judges, jobs, stored, onGraded: () => onProgress?.(++done, total) });
  });
}
