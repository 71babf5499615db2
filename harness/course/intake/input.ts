import { realpathSync, statSync } from 'node:fs';
import type { Rubric } from '../../assignment/assignment';
import { assignmentIdFrom, type GradingOptions, rubricFrom } from '../../assignment/options';
import { CLASS_OF_WORK } from '../../built-ins';
import { MOST_ENTRIES } from '../../files/limits';
import { type Submission, Ungradable } from '../../files/submission';
import { fileProblem, InputError, messageOf } from '../../input-error';
import { chooseFiles, whyNothing } from './choose';
import type { Entry } from './entry';
import { listFolder } from './folder';
import { holdsSeveral, recogniseAssignment, wantedBy } from './recognise';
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

/** Reads one submission just as `grade` reads each student's, and the rubric that it is to be graded by. */
export async function readWork(
  path: string,
  options: GradingOptions,
): Promise<{ submission: Submission; rubric: Rubric }> {
  const named = assignmentIdFrom(options);
  let rubric = named === undefined ? undefined : rubricFrom(options, named);
  const input = await openInput(path);
  try {
    const contents = await unpack(input.entries);
    const id = named ?? recogniseAssignment(contents);
    if (id === undefined) {
      throw new Ungradable(
        whyNothing(
          Object.values(CLASS_OF_WORK).map((name) => `${name}.ts`),
          contents,
        ),
      );
    }
    rubric ??= rubricFrom(options, id);
    return { submission: chooseFiles(rubric.assignment, contents), rubric };
  } catch (error) {
    if (!(error instanceof Ungradable)) throw error;
    const remedy = holdsSeveral(input.entries, wantedBy(rubric?.assignment))
      ? ' If this is a whole class, use "lifegrade grade".'
      : rubric
        ? ''
        : ' For an assignment of your own, give its --rubric.';
    throw new NothingToGrade(`Cannot check ${path}. ${error.message}${remedy}`);
  } finally {
    input.close();
  }
}

export async function readSubmission(path: string, assignment?: string): Promise<Submission> {
  return (await readWork(path, { assignment })).submission;
}
