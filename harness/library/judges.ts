import type * as tasks from '../tasks';
import { availableParallelism } from 'node:os';
import { basename } from 'node:path';
import type { Submission } from '../intake/submission';
import { builtFile, ownModule } from '../package';
import { startWorkers, type Workers } from '../pool/pool';
import type { JudgingSettings } from '../score/rubric';

/** Worker processes that judge submissions. */
export type Judges = Workers<typeof tasks>;

export function startJudges(count: number): Judges {
  return startWorkers(script('harness/tasks'), count);
}

/** One bundled file loads far faster than hundreds. Our own tests run the source, so that nyc sees it. */
function script(path: string): string {
  const source = ownModule(path);
  return source.endsWith('.ts') ? source : builtFile('bundles', basename(source));
}

/** Leaves out what no verdict depends on under these settings. */
export function forJudging(
  { assignment, files, notes, tests, testNotes = [] }: Submission,
  { criteria }: JudgingSettings,
): Submission {
  return criteria.some(({ kind }) => kind === 'own-tests')
    ? { assignment, files, notes: [...notes, ...testNotes], tests }
    : { assignment, files, notes, tests: [] };
}
