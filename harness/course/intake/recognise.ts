// Tells from the files whose work they are, and for which assignment.
import { type Assignment, studentFiles } from '../../assignment/assignment';
import { builtInAssignments } from '../../built-ins';
import { declaresClass, moduleKey } from '../../files/names';
import type { Entry } from './entry';
import { type Contents, isZip } from './unpack';

/** The built-in assignment whose files and classes the sources have most of. Of two alike, the earlier in the list. */
export function recogniseAssignment({ sources }: Contents): string | undefined {
  const signs = (assignment: Assignment): number =>
    studentFiles(assignment)
      .flatMap((name) => [
        sources.some(({ path }) => moduleKey(path) === moduleKey(name)),
        sources.some(({ text }) => declaresClass(text, name)),
      ])
      .filter(Boolean).length;
  const [best] = builtInAssignments().sort((a, b) => signs(b) - signs(a));
  return signs(best) > 0 ? best.id : undefined;
}

/** Tells by its path whether a file is one that students hand in. */
export type IsWanted = (path: string) => boolean;

/** @param assignment Without it, the files of any built-in assignment are wanted. */
export function wantedBy(assignment?: Assignment): IsWanted {
  const keys = new Set(
    (assignment ? [assignment] : builtInAssignments()).flatMap(studentFiles).map(moduleKey),
  );
  return (path) => keys.has(moduleKey(path));
}

/** Whether two or more things at the top hold work, and are not just one student's attempts. */
export function holdsSeveral(entries: readonly Entry[], isWanted: IsWanted): boolean {
  const work = entries.filter(({ path }) => isZip(path) || (path.includes('/') && isWanted(path)));
  const tops = new Set(work.map(({ path }) => path.split('/')[0]));
  return (
    [...tops].filter((top) => !/^(src|dist|build|out)$|^(attempt|version|try|v)[-_ ]?\d/i.test(top)).length >
    1
  );
}
