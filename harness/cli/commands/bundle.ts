import { existsSync, mkdirSync, statSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { replaceOutput } from '../../class/output-folder';
import { gradescopeBundle } from '../../handout/bundle';
import { fileProblem, InputError } from '../../input-error';
import { assignmentNamed } from '../../intake/assignment';
import { rubricFrom, type RubricOptions } from '../../rubric/options';
import { maxScoreOf } from '../../rubric/rubric';
import { EXIT, type Console } from '../console';

export async function run(
  { stdout }: Console,
  _platform: string,
  id: string,
  options: RubricOptions & { readonly out: string },
): Promise<number> {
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
  stdout.write(
    `Wrote ${out}\nUpload it to Gradescope as the autograder, and set the autograder's points to ${maxScoreOf(rubric)}.\n`,
  );
  return EXIT.ok;
}
