import { realpathSync, statSync } from 'node:fs';
import { fileProblem, InputError, messageOf } from '../input-error';
import { assignmentNamed, ASSIGNMENTS, recogniseAssignment } from './assignment';
import { chooseFiles, whyNothing } from './choose';
import type { Entry } from './entry';
import { listFolder } from './folder';
import { MOST_ENTRIES } from './limits';
import { holdsSeveral } from './several';
import { Ungradable, type Submission } from './submission';
import { unpack } from './unpack';
import { openZip } from './zip';

/** What was handed in cannot be read, or holds no work. */
export class NothingToGrade extends InputError {}

export interface Input {
  readonly entries: readonly Entry[];
  close(): void;
}

/** Lists a folder or a zip that was named on the command line. */
export async function openInput(path: string, skip?: string): Promise<Input> {
  try {
    if (statSync(path).isDirectory()) {
      return { entries: listFolder(realpathSync.native(path), skip), close: () => undefined };
    }
  } catch (error) {
    throw new NothingToGrade(`Cannot read ${path}: ${fileProblem(error)}. Check the path.`);
  }
  return openZip(path, MOST_ENTRIES).catch((error: unknown) => {
    const cause = /\.zip$/i.test(path)
      ? `it is damaged or cut short (${messageOf(error).split('.')[0]})`
      : 'it is neither a folder nor a zip';
    throw new NothingToGrade(`Cannot read ${path}: ${cause}. Give a folder, or a whole zip.`);
  });
}

/** Reads one submission just as `grade` reads each student's. */
export async function readSubmission(path: string, assignmentId?: string): Promise<Submission> {
  const named = assignmentId === undefined ? undefined : assignmentNamed(assignmentId);
  const input = await openInput(path);
  try {
    const contents = await unpack(input.entries);
    const assignment = named ?? recogniseAssignment(contents);
    if (assignment) return chooseFiles(assignment, contents);
    const wanted = [...new Set(ASSIGNMENTS.map(({ classes }) => `${classes.board}.ts`))];
    throw new Ungradable(whyNothing(wanted, contents));
  } catch (error) {
    if (!(error instanceof Ungradable)) throw error;
    const remedy = holdsSeveral(input.entries) ? ' If this is a whole class, use "lifegrade grade".' : '';
    throw new NothingToGrade(`Cannot check ${path}. ${error.message}${remedy}`);
  } finally {
    input.close();
  }
}
