import { ownModule } from '../package';
import { startWorkers, type Workers } from '../pool/pool';
import type * as tasks from './tasks';

/** Worker processes that judge submissions. */
export type Judges = Workers<typeof tasks>;

export function startJudges(count: number): Judges {
  return startWorkers(ownModule('harness/judge/tasks'), count);
}
