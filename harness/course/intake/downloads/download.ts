import type { Entry } from '../entry';

export type Source =
  'canvas' | 'moodle' | 'brightspace' | 'blackboard' | 'gradescope' | 'repositories' | 'folders';

export interface Identity {
  readonly id: string;
  readonly name: string;
  readonly late?: boolean;
  /** As the LMS wrote it, in its own time zone. */
  readonly submittedAt?: string;
  readonly aliases?: readonly string[];
  readonly section?: string;
  readonly group?: string;
}

/** Whose an entry of a download is, and what the student called it. */
export interface Claim extends Identity {
  readonly entry: Entry;
  /** Empty for an entry that only says that the student is there. */
  readonly path: string;
  readonly attempt?: number;
  /** Where a file of feedback for this work goes in a zip that the LMS takes back, up to the file's own name. */
  readonly returnTo?: string;
}

/** Reads one LMS's way of naming things. It claims the entries that are named in that way. */
export interface Reader {
  readonly source: Source;
  /** @param knownIds The ids in the gradebook, if there is one. */
  claims(entries: readonly Entry[], knownIds: ReadonlySet<string>): Claim[] | Promise<Claim[]>;
}

/** The longest start that all the names share, cut just after a separator. */
export function sharedPrefix(names: readonly string[], separator: string): string {
  const [first = ''] = names;
  let end = first.lastIndexOf(separator);
  const isShared = (name: string): boolean =>
    name.startsWith(first.slice(0, end + 1)) && name.length > end + 1;
  while (end > 0 && !names.every(isShared)) end = first.lastIndexOf(separator, end - 1);
  return end > 0 ? first.slice(0, end + 1) : '';
}
