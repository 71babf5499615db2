import type { Finding } from '../diagnose/finding';
import type { Need } from '../observe/errors';
import type { Crash } from '../observe/subject';

/** What one check came to. */
export type Outcome =
  | { readonly status: 'pass' }
  | { readonly status: 'fail' | 'review'; readonly finding: Finding }
  | { readonly status: 'blocked'; readonly need: Need; readonly crash?: Crash };

/** The outcomes of each criterion's checks, by its id, in the order in which the checks are declared. */
export type Outcomes = Map<string, Outcome[]>;
