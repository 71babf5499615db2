import type { Submission } from '../intake/submission';
import { ownModule } from '../package';
import { startWorkers, type Workers } from '../pool/pool';
import type { JudgingSettings } from '../score/rubric';
import type * as tasks from './tasks';

/** Worker processes that judge submissions. */
export type Judges = Workers<typeof tasks>;

export function startJudges(count: number): Judges {
  return startWorkers(ownModule('harness/judge/tasks'), count);
}

/** Leaves out what no verdict depends on under these settings. */
export function forJudging(
  { assignment, files, notes, tests }: Submission,
  { added }: JudgingSettings,
): Submission {
  return { assignment, files, notes, tests: added.some(({ kind }) => kind === 'own-tests') ? tests : [] };
}
