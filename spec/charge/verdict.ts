import type { Finding } from '../diagnose/finding';

export type Status = 'pass' | 'fail' | 'blocked' | 'review';

export interface Verdict extends Partial<Finding> {
  readonly status: Status;
  /** For `blocked`: the criterion that failed. */
  readonly blockedBy?: string;
  /** For `fail`: a criterion that failed through the same mistake, and is the place to mend it. */
  readonly followsFrom?: string;
  /** If it was judged with a mistake mended: the criterion that the mistake is charged to. */
  readonly mendedFor?: string;
}

export type Verdicts = ReadonlyMap<string, Verdict>;
