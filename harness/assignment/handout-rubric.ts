import { existsSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { HANDOUT_RUBRIC } from '../files/names';

/**
 * The rubric of the handout that a command is typed in, if any. It goes by where the command is typed and never by the
 * work that is graded, so that no student can choose the rubric for an instructor's check.
 */
export function handoutRubricAround(folder: string): string | undefined {
  const path = join(folder, HANDOUT_RUBRIC);
  if (existsSync(path)) return relative('.', path);
  return dirname(folder) === folder ? undefined : handoutRubricAround(dirname(folder));
}
