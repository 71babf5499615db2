import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { InputError } from '../input-error';

/** Finds a file of a coverage tool. A handout installs these, so that grading a class does not need them. */
export function toolPath(project: string, specifier: string): string {
  try {
    return createRequire(resolve(project, 'package.json')).resolve(specifier);
  } catch {
    throw new InputError(
      `Coverage needs ${specifier.split('/')[0]}, which ${project} does not have. Run "npm install" in a handout, and try there.`,
    );
  }
}
