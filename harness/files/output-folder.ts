import {
  appendFileSync,
  cpSync,
  existsSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { fileProblem, InputError } from '../input-error';
import { isClutterFile } from './names';
import { lockOutput } from './output-guard';

/** A file's path inside the output folder, and what goes in it, whole or in pieces. */
export type OutputFile = readonly [
  path: string,
  content: string | Buffer | Generator<string> | { readonly copyOf: string },
];

const RETRIES = 6;
const WORK_PREFIX = '.lifegrade-';
/** While this is in a work folder, the swap has begun and has not ended. It lists the names being swapped. */
const SWAPPING = 'swapping.json';

/** Makes sure, before any grading, that the folder can be written. It also undoes a swap that was cut off.
 * @returns The function that lets other runs use the folder again.
 */
export async function prepareOutput(out: string): Promise<() => void> {
  let unlock = (): void => undefined;
  try {
    mkdirSync(out, { recursive: true });
    unlock = await lockOutput(out);
    for (const name of readdirSync(out).filter((each) => /^\.lifegrade-\w{6}$/.test(each))) {
      const work = join(out, name);
      const isOurs =
        lstatSync(work).isDirectory() &&
        readdirSync(work).every((each) => ['new', 'old', SWAPPING].includes(each));
      if (isOurs) undo(out, work);
    }
    rmSync(mkdtempSync(join(out, WORK_PREFIX)), { recursive: true });
    return unlock;
  } catch (error) {
    unlock();
    throw error instanceof InputError
      ? error
      : new InputError(`Cannot write to ${out}: ${fileProblem(error)}. Choose another folder with --out.`);
  }
}

/**
 * Replaces the output whole or not at all. Everything is written aside first, and then swapped in by renaming.
 * Whatever else is in the folder, such as the instructor's overrides, is left alone.
 * @param obsolete Names from the earlier output that the new one does not have.
 */
export function replaceOutput(
  out: string,
  files: Iterable<OutputFile>,
  obsolete: readonly string[] = [],
): void {
  const work = mkdtempSync(join(out, WORK_PREFIX));
  try {
    for (const [path, content] of files) write(join(work, 'new', path), content);
    const names = readdirSync(join(work, 'new'));
    mkdirSync(join(work, 'old'));
    writeFileSync(join(work, SWAPPING), JSON.stringify(names));
    for (const name of new Set([...names, ...obsolete])) {
      if (isThere(join(out, name))) move(join(out, name), join(work, 'old', name));
    }
    for (const name of names) move(join(work, 'new', name), join(out, name));
    rmSync(join(work, SWAPPING));
  } finally {
    undo(out, work);
  }
}

function write(file: string, content: OutputFile[1]): void {
  mkdirSync(dirname(file), { recursive: true });
  if (typeof content === 'string' || Buffer.isBuffer(content)) return writeFileSync(file, content);
  if ('copyOf' in content) {
    return cpSync(content.copyOf, file, {
      recursive: true,
      verbatimSymlinks: true,
      preserveTimestamps: true,
    });
  }
  writeFileSync(file, '');
  for (const piece of content) appendFileSync(file, piece);
}

function isThere(path: string): boolean {
  return lstatSync(path, { throwIfNoEntry: false }) !== undefined;
}

/** Puts back what an unfinished swap had moved, and removes its work folder. */
function undo(out: string, work: string): void {
  if (existsSync(join(work, SWAPPING))) {
    const names = JSON.parse(readFileSync(join(work, SWAPPING), 'utf8') || '[]') as string[];
    for (const name of names) {
      if (!isThere(join(work, 'new', name))) move(join(out, name), join(work, 'new', name));
    }
    for (const name of readdirSync(join(work, 'old'))) move(join(work, 'old', name), join(out, name));
  }
  try {
    rmSync(work, { recursive: true, force: true, maxRetries: RETRIES });
  } catch {
    // The folder holds nothing that is needed any more, and the next run tries again.
  }
}

/** On Windows, a virus scanner or an indexer holds a new file for a moment. */
function move(from: string, to: string, tries = 0): void {
  try {
    renameSync(from, to);
  } catch (error) {
    if (
      tries === RETRIES ||
      !['EPERM', 'EBUSY', 'EACCES'].includes((error as NodeJS.ErrnoException).code ?? '')
    ) {
      throw error;
    }
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20 * 2 ** tries);
    move(from, to, tries + 1);
  }
}

/** Writes files into a folder that is new or empty. A fresh clone of an empty repository counts as empty. */
export function writeNewFolder(folder: string, files: Iterable<OutputFile>): void {
  try {
    const [occupant] = existsSync(folder)
      ? readdirSync(folder).filter((name) => name !== '.git' && !isClutterFile(name))
      : [];
    if (occupant) {
      throw new InputError(
        `${folder} already holds ${occupant}, and may be somebody's work. Give a new or empty folder.`,
      );
    }
    mkdirSync(folder, { recursive: true });
    replaceOutput(folder, files);
  } catch (error) {
    throw error instanceof InputError
      ? error
      : new InputError(`Cannot write to ${folder}: ${fileProblem(error)}. Choose another folder.`);
  }
}

/** Replaces one file whole or not at all. When this returns, the bytes are on the disk. */
export function replaceFile(path: string, bytes: Buffer): void {
  const draft = join(dirname(path), `.${basename(path)}.${process.pid}`);
  try {
    writeFileSync(draft, bytes, { flush: true, mode: statSync(path, { throwIfNoEntry: false })?.mode });
    move(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
}
