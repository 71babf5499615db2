import { existsSync, mkdirSync, readdirSync, statSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { replaceOutput } from '../class/output-folder';
import { gradescopeBundle } from '../handout/bundle';
import { handoutFiles } from '../handout/handout';
import { fileProblem, InputError } from '../input-error';
import { assignmentNamed } from '../intake/assignment';
import { isClutterFile } from '../intake/entry';
import { rubricFrom, type RubricOptions } from '../score/options';
import { maxScoreOf } from '../score/rubric';

export interface HandoutOptions extends RubricOptions {
  readonly out: string;
}

/** Writes the project that students start from into a new or empty folder. */
export function handout(id: string, options: HandoutOptions): void {
  const { out } = options;
  const assignment = assignmentNamed(id);
  const files = handoutFiles(
    assignment,
    options.rubric === undefined ? undefined : rubricFrom(options, assignment),
  );
  try {
    // A fresh clone of an empty repository is a fair place for a handout.
    const [occupant] = existsSync(out)
      ? readdirSync(out).filter((name) => name !== '.git' && !isClutterFile(name))
      : [];
    if (occupant) {
      throw new InputError(
        `${out} already holds ${occupant}, and may be somebody's work. Give a new or empty folder.`,
      );
    }
    mkdirSync(out, { recursive: true });
    replaceOutput(out, files);
  } catch (error) {
    throw error instanceof InputError
      ? error
      : new InputError(`Cannot write to ${out}: ${fileProblem(error)}. Choose another folder with --out.`);
  }
}

/** Writes a Gradescope autograder as a zip, and gives the points to set for it. */
export async function bundle(id: string, options: HandoutOptions): Promise<{ maxScore: number }> {
  const { out } = options;
  if (existsSync(out) && (statSync(out).isDirectory() || !/\.zip$/i.test(out))) {
    throw new InputError(
      `${out} is already there, and is not a zip. Give --out a name such as autograder.zip.`,
    );
  }
  const assignment = assignmentNamed(id);
  const rubric = rubricFrom(options, assignment);
  const zip = await gradescopeBundle(assignment, rubric);
  try {
    mkdirSync(dirname(out), { recursive: true });
    replaceOutput(dirname(out), [[basename(out), zip]]);
  } catch (error) {
    throw new InputError(`Cannot write ${out}: ${fileProblem(error)}. Choose another place with --out.`);
  }
  return { maxScore: maxScoreOf(rubric) };
}
