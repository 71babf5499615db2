import { basename } from 'node:path';
import type { JudgingSettings } from './assignment/assignment';
import type { Submission } from './files/submission';
import { startWorkers, type Workers } from './judge/pool/pool';
import { builtFile, ownModule } from './package';
import type * as tasks from './tasks';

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
