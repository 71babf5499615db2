import { lstatSync, readdirSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { LIMITS } from '../../files/limits';
import { HANDOUT_RUBRIC, isClutterFile, isClutterFolder } from '../../files/names';
import { fileProblem } from '../../input-error';
import { type Entry, folderEntry, refused } from './entry';

/**
 * Lists all below a folder, in the same order on every machine. Links are listed, and never followed.
 * @param skip A folder to leave out, such as the one that the grades go to.
 */
export function listFolder(root: string, skip?: string): Entry[] {
  const entries: Entry[] = [];
  const walk = (folder: string, prefix: string, depth: number, since: number): void => {
    for (const name of readdirSync(folder).sort()) {
      const [file, path] = [join(folder, name), prefix + name.normalize('NFC')];
      // Each folder at the top may be a student, and so has a limit of its own.
      if (depth === 0) since = entries.length;
      if (entries.length - since > LIMITS.entries) {
        return void entries.push(refused(path, `the folder has more than ${LIMITS.entries} entries`, true));
      }
      try {
        const stats = lstatSync(file);
        if (stats.isSymbolicLink()) entries.push(refused(path, 'it is a link, and links are not followed'));
        else if (stats.isFile() && name === '.git') {
          entries.push({ ...folderEntry(`${path}/`), gitFolder: file });
        } else if (stats.isFile() && !isClutterFile(path)) {
          entries.push({ path, size: stats.size, read: () => readFile(file) });
        }
        if (!stats.isDirectory() || resolve(file) === skip) continue;
        entries.push({ ...folderEntry(`${path}/`), ...(name === '.git' && { gitFolder: file }) });
        if (depth >= LIMITS.folderDepth) {
          entries.push(refused(`${path}/`, `it is more than ${LIMITS.folderDepth} folders deep`, true));
        } else if (!isClutterFolder(name)) walk(file, `${path}/`, depth + 1, since);
        else if (`${name}/rubric.yaml` === HANDOUT_RUBRIC) {
          const [rubric, own] = [join(file, 'rubric.yaml'), `${path}/rubric.yaml`];
          const found = lstatSync(rubric, { throwIfNoEntry: false });
          if (found?.isFile()) entries.push({ path: own, size: found.size, read: () => readFile(rubric) });
        }
      } catch (error) {
        entries.push(refused(`${path}/`, fileProblem(error), true));
      }
    }
  };
  walk(root, '', 0, 0);
  return entries;
}
