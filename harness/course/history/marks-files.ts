// The files that "lifegrade mark" has written for an output folder. Every later run into it reads them, however it is typed.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join, relative, resolve, sep } from 'node:path';
import { z } from 'zod';
import { replaceFile } from '../../files/output-folder';
import { realPath } from '../../files/output-guard';

const LIST = '.lifegrade/marks.json';

/** By each file's path from the output folder, whether a mark has been saved in it. */
function listed(out: string): Record<string, boolean> {
  try {
    return z.record(z.string(), z.boolean()).parse(JSON.parse(readFileSync(join(out, LIST), 'utf8')));
  } catch {
    return {};
  }
}

/** Those that are there, or that have held marks. Their paths lead from the current folder. */
export function marksFilesOf(out: string): string[] {
  return Object.entries(listed(out)).flatMap(([near, hasMarks]) => {
    const path = relative(realPath('.'), resolve(realPath(out), near));
    return hasMarks || existsSync(path) ? [path] : [];
  });
}

/** `marks.csv` beside the output folder, unless that belongs to another output folder there. */
export function usualMarksFile(out: string): string {
  const [parent, own] = [join(out, '..'), basename(realPath(out))];
  const has = (folder: string, name: string): boolean => `../${name}` in listed(join(parent, folder));
  const isTaken = !has(own, 'marks.csv') && readdirSync(parent).some((folder) => has(folder, 'marks.csv'));
  return join(parent, isTaken || has(own, `${own}-marks.csv`) ? `${own}-marks.csv` : 'marks.csv');
}

export function rememberMarksFile(out: string, path: string): void {
  const near = relative(realPath(out), realPath(path)).replaceAll(sep, '/');
  writeList(out, { ...listed(out), [near]: existsSync(path) });
}

/** Once a run has done without a file, it is no longer missed. */
export function forgetMissingMarksFiles(out: string): void {
  const paths = Object.keys(listed(out));
  writeList(out, Object.fromEntries(paths.map((near) => [near, existsSync(resolve(realPath(out), near))])));
}

function writeList(out: string, list: Record<string, boolean>): void {
  const text = JSON.stringify(list);
  if (text !== JSON.stringify(listed(out))) replaceFile(join(out, LIST), Buffer.from(text));
}
