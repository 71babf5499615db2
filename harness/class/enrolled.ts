import type { Person } from '../gradebook/layout';
import type { Source } from '../intake/downloads/download';
import type { Student } from '../intake/roster';
import type { Note } from '../intake/submission';

export interface Enrolled extends Student {
  readonly source: Source;
  /** The input that the work came in, by its place on the command line. */
  readonly input: number;
  /** Their rows in the gradebook: several for a Moodle group. */
  readonly rows: readonly Person[];
  readonly notes: readonly Note[];
  readonly minutesLate?: number;
  readonly hasExtensionInLms?: boolean;
  /** The name that the download has, where the gradebook gave a better one. */
  readonly nameInDownload?: string;
}

/** The id of somebody who is known from the gradebook. A Moodle group may have the same number. */
export function idOfRow({ key, ids }: Person, taken: ReadonlySet<string>): string {
  const own = key ?? ids[0].replace(/^#/, '');
  return taken.has(own) ? `participant-${own}` : own;
}

/** Somebody in the gradebook, with the work of their group or with none. */
export function fromRow(person: Person, id: string, group?: Enrolled): Enrolled {
  const own = {
    id,
    name: person.name || id,
    rows: [person],
    section: person.section,
    aliases: undefined,
    nameInDownload: undefined,
    returnTo: undefined,
  };
  return group ? { ...group, ...own } : { ...own, source: 'folders', input: 0, entries: [], notes: [] };
}
