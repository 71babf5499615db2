import { availableParallelism } from 'node:os';
import { classResultOf } from '../class/class-result';
import { Destination } from '../class/destination';
import { FEEDBACK_ZIP, feedbackZip } from '../class/feedback-zip';
import { gradeClass, type Graded } from '../class/grade-class';
import type { ClassOptions } from '../class/options';
import type { ClassOutput } from '../class/output';
import { realPath, refuseToReplace } from '../class/output-guard';
import { planClass, type Plan } from '../class/plan';
import { JUDGEMENTS, StoredJudgements } from '../class/stored-judgements';
import { openInput, type Input } from '../intake/input';
import { sideBySidePage } from '../reports/pages/side-by-side';
import type { ClassResult } from '../score/result';
import { judgingSettings } from '../score/rubric';
import { findSimilar } from '../similar/pairs';
import { checkTestFiles, startedWhenNeeded, withJudges, type RunOptions } from './running';

export interface GradeOptions extends ClassOptions, RunOptions {
  /** How many to grade at once. The default is one for each core. */
  readonly jobs?: number;
  /** Is called before the first submission, and after each. */
  readonly onProgress?: (graded: number, total: number) => void;
}

/**
 * Grades a class, and gives the record of `results.json`. It writes files only if `out` is given.
 * @param input An LMS's download, zipped or not, or a folder with one folder for each student; or several such.
 * @throws {InputError} If an option or a file is wrong. Nothing has then been graded.
 */
export async function grade(
  input: string | readonly string[],
  options: GradeOptions = {},
): Promise<ClassResult> {
  const { out, rubric, overrides = [], extensions, groups, gradebook } = options;
  const paths = [input].flat();
  const opened: (Input & { path: string })[] = [];
  let destination: Destination | undefined;
  try {
    for (const path of paths) {
      if (out !== undefined) refuseToReplace(path, out, ['feedback']);
      opened.push({ ...(await openInput(path, out && realPath(out))), path });
    }
    const plan = await planClass(opened, options);
    const given = [...paths, rubric, overrides, extensions, groups, gradebook]
      .flat()
      .filter((path) => path !== undefined);
    destination = out === undefined ? undefined : new Destination(out, plan, given);
    const stored = new StoredJudgements(judgingSettings(plan.rubric), options.fresh ? undefined : out);
    const graded = await gradeAll(plan, stored, options);
    const similar = findSimilar(graded.map(({ result, fingerprints }) => ({ ...result, fingerprints })));
    const { result, gradebook: filled } = classResultOf(
      plan,
      graded,
      similar.map(({ pair }) => pair),
      destination?.earlier,
    );
    if (!destination) return result;
    const zip = await feedbackZip(result, graded);
    const more: ClassOutput['more'] = [
      [JUDGEMENTS, () => stored.lines()],
      ...(filled && result.gradebook ? [[result.gradebook.file, () => filled] as const] : []),
      ...(zip ? [[FEEDBACK_ZIP, () => zip.bytes] as const] : []),
      ...similar.flatMap(({ pair, sides }) =>
        pair.page ? [[pair.page, () => sideBySidePage(pair, sides())] as const] : [],
      ),
    ];
    return destination.write({ result: { ...result, feedbackZip: zip?.report }, more });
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
    if (!stored.hasSameSettings) await checkTestFiles(judges, plan.rubric);
    onProgress?.(done, total);
    return gradeClass(plan, { judges, jobs, stored, onGraded: () => onProgress?.(++done, total) });
  });
}
