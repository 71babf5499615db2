import type { Note } from '../../files/submission';
import type { Identity, Source } from '../intake/downloads/download';
import type { Entry } from '../intake/entry';
import type { Student } from '../intake/roster';
import type { Person } from '../lms/layout';
import type { Timing } from '../score/lateness';

/** Somebody in the class, as the gradebook and all the inputs together know them. A Moodle group is one such too. */
export interface Enrolled extends Pick<Identity, 'id' | 'name' | 'aliases' | 'section' | 'group'> {
  /** Their id in each LMS that knows them. */
  readonly lmsIds: Readonly<Partial<Record<Source, string>>>;
  /** Their row in the gradebook. A Moodle group has its members' rows. */
  readonly rows: readonly Person[];
  /** The name that the download has, where the gradebook gave a better one. */
  readonly nameInDownload?: string;
  /** Oldest first. */
  readonly attempts: readonly Attempt[];
  readonly notes: readonly Note[];
  readonly returnTo?: Student['returnTo'] & { readonly source: Source };
  /** Set for somebody who gets no record unless an instructor's file names them. */
  readonly isUnlisted?: boolean;
  /** Set if it is not known whose work this is: who it could be. */
  readonly couldBe?: readonly string[];
}

/** One handing in of work. */
export interface Attempt extends Pick<Timing, 'submittedAt' | 'late' | 'moodle'> {
  /** All that counts as of this attempt, earlier uploads of other files included. */
  readonly entries: readonly Entry[];
  /** The input that it came in, by its place on the command line. */
  readonly input: number;
  readonly commit?: string;
  readonly notes: readonly Note[];
}

/** Whether this is the one record of a whole group, as Moodle gives it. */
export function isWholeGroup({ name, group }: Enrolled): boolean {
  return name === group;
}

/** Whether the ids are an LMS's, and not the names of folders, which a person chose. */
export function isLms(source: Source): boolean {
  return source !== 'folders' && source !== 'repositories';
}

export function unlisted(id: string, name = id): Enrolled {
  return { id, name, lmsIds: {}, rows: [], attempts: [], notes: [], isUnlisted: true };
}
