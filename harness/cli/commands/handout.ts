import { existsSync, mkdirSync, readdirSync } from 'node:fs';
import { replaceOutput } from '../../class/output-folder';
import { handoutFiles } from '../../handout/handout';
import { fileProblem, InputError } from '../../input-error';
import { assignmentNamed } from '../../intake/assignment';
import { isClutterFile } from '../../intake/entry';
import { rubricFrom, type RubricOptions } from '../../rubric/options';
import { EXIT, type Console } from '../console';

export function run(
  { stdout }: Console,
  id: string,
  options: RubricOptions & { readonly out: string },
): number {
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
  stdout.write(
    `Wrote the ${id} handout to ${out}\nHand out the whole folder, hidden files too. Students run "npm install" and "npm test" in it.\n`,
  );
  return EXIT.ok;
}
