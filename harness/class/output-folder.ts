import {
  appendFileSync,
  existsSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { fileProblem, InputError } from '../input-error';

/** A file's path inside the output folder, and what goes in it, whole or in pieces. */
export type OutputFile = readonly [path: string, content: string | Buffer | Generator<string>];

const WORK_PREFIX = '.lifegrade-';
/** While this is in a work folder, the swap has begun and has not ended. It lists the names being swapped. */
const SWAPPING = 'swapping.json';

/** Makes sure, before any grading, that the folder can be written. It also undoes a swap that was cut off. */
export function prepareOutput(out: string): void {
  try {
    mkdirSync(out, { recursive: true });
    for (const name of readdirSync(out).filter((each) => /^\.lifegrade-\w{6}$/.test(each))) {
      undo(out, join(out, name));
    }
    rmSync(mkdtempSync(join(out, WORK_PREFIX)), { recursive: true });
  } catch (error) {
    throw new InputError(`Cannot write to ${out}: ${fileProblem(error)}. Choose another folder with --out.`);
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
    for (const name of [...names, ...obsolete]) {
      if (isThere(join(out, name))) renameSync(join(out, name), join(work, 'old', name));
    }
    for (const name of names) renameSync(join(work, 'new', name), join(out, name));
    rmSync(join(work, SWAPPING));
  } finally {
    undo(out, work);
  }
}

function write(file: string, content: OutputFile[1]): void {
  mkdirSync(dirname(file), { recursive: true });
  if (typeof content === 'string' || Buffer.isBuffer(content)) return writeFileSync(file, content);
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
      if (!isThere(join(work, 'new', name))) renameSync(join(out, name), join(work, 'new', name));
    }
    for (const name of readdirSync(join(work, 'old'))) renameSync(join(work, 'old', name), join(out, name));
  }
  rmSync(work, { recursive: true, force: true });
}
