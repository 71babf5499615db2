import { availableParallelism } from 'node:os';
import pMap from 'p-map';
import type { Rubric } from '../../assignment/assignment';
import { judgingSettings } from '../../assignment/rubric';
import { builtInRubric } from '../../built-ins';
import { score } from '../../course/score/score';
import type { Submission } from '../../files/submission';
import { startJudges } from '../../judges';
import type { Result } from '../../result';

export const CORES = availableParallelism();

/** @param rubric Without it, each is graded by its built-in assignment's own. */
export async function gradeAll(
  submissions: readonly Submission[],
  { workers = CORES, seed = 1, rubric = undefined as Rubric | undefined } = {},
): Promise<Result[]> {
  console.error(`Grading ${submissions.length} submissions with seed ${seed} on ${workers} workers`);
  const judges = startJudges(workers);
  const gradeOne = async (submission: Submission): Promise<Result> => {
    const settings = { ...(rubric ?? builtInRubric(submission.assignment)), seed };
    return score(await judges.run('judge', submission, judgingSettings(settings)), settings);
  };
  const results = await pMap(submissions, gradeOne, { concurrency: workers });
  await judges.close();
  return results;
}
