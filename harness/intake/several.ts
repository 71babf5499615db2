import { studentFiles } from '../../spec/assignment/assignment';
import { ASSIGNMENTS } from './assignment';
import type { Entry } from './entry';
import { moduleKey } from './names';
import { isZip } from './unpack';

export const WANTED = new Set(ASSIGNMENTS.flatMap(studentFiles).map(moduleKey));

/** Whether two or more things at the top hold work, and are not just one student's attempts. */
export function holdsSeveral(entries: readonly Entry[]): boolean {
  const work = entries.filter(
    ({ path }) => isZip(path) || (path.includes('/') && WANTED.has(moduleKey(path))),
  );
  const tops = new Set(work.map(({ path }) => path.split('/')[0]));
  return (
    [...tops].filter((top) => top !== 'src' && !/^(attempt|version|try|v)[-_ ]?\d/i.test(top)).length > 1
  );
}
