// The files that "lifegrade mark" has written for an output folder. Every later run into it reads them, however it is typed.
import { existsSync, readFileSync } from 'node:fs';
import { join, relative, resolve, sep } from 'node:path';
import { z } from 'zod';
import { replaceFile } from '../../files/output-folder';
import { realPath } from '../../files/output-guard';

const LIST = '.lifegrade/marks.json';

function listed(out: string): string[] {
  try {
    return z.array(z.string()).parse(JSON.parse(readFileSync(join(out, LIST), 'utf8')));
  } catch {
    return [];
  }
}

/** Those that are still there, by their paths from the current folder. */
export function marksFilesOf(out: string): string[] {
  return listed(out)
    .map((path) => relative(realPath('.'), resolve(realPath(out), path)))
    .filter(existsSync);
}

export function rememberMarksFile(out: string, path: string): void {
  const near = relative(realPath(out), realPath(path)).replaceAll(sep, '/');
  if (!listed(out).includes(near)) {
    replaceFile(join(out, LIST), Buffer.from(JSON.stringify([...listed(out), near])));
  }
}
