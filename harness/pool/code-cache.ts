// Keeps V8's compiled form of a large script between runs, which takes about a third off a student's wait.
import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, join } from 'node:path';
import { Script } from 'node:vm';
import { crc32 } from 'node:zlib';
import { PACKAGE_ROOT } from '../package';

const FOLDER = join(PACKAGE_ROOT, 'node_modules', '.cache', 'lifegrade');
const CHECKSUM_BYTES = 4;

type ModuleFunction = (
  module: object,
  exports: object,
  require: unknown,
  file: string,
  folder: string,
) => void;

const unsaved: (() => void)[] = [];

/** Loads a bundle as `require` would. */
export function requireCached(file: string, folder = FOLDER): unknown {
  const source = readFileSync(file);
  const path = join(folder, `${basename(file)}-${process.version}-${process.arch}`);
  // V8 checks neither the text of the script nor that its data is whole.
  const sourceSum = crc32(source);
  const cachedData = readCache(path, sourceSum);
  const text = source.toString();
  const script = new Script(`(function(module,exports,require,__filename,__dirname){${text}\n})`, {
    filename: file,
    cachedData,
  });
  if (!cachedData || script.cachedDataRejected) {
    unsaved.push(() => writeCache(path, sourceSum, script.createCachedData()));
  }

  const module = { exports: {} };
  (script.runInThisContext() as ModuleFunction)(
    module,
    module.exports,
    createRequire(file),
    file,
    dirname(file),
  );
  return module.exports;
}

/** V8 compiles a function when it is first called, so this is best done after some work. */
export function saveCodeCaches(): void {
  for (const save of unsaved.splice(0)) save();
}

function readCache(path: string, sourceSum: number): Buffer | undefined {
  try {
    const stored = readFileSync(path);
    const data = stored.subarray(CHECKSUM_BYTES);
    return stored.readUInt32LE() === crc32(data, sourceSum) ? data : undefined;
  } catch {
    return undefined;
  }
}

function writeCache(path: string, sourceSum: number, data: Buffer): void {
  const checksum = Buffer.alloc(CHECKSUM_BYTES);
  checksum.writeUInt32LE(crc32(data, sourceSum));
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(`${path}.${process.pid}`, Buffer.concat([checksum, data]));
    renameSync(`${path}.${process.pid}`, path);
  } catch {
    // Where the grader is installed read-only, it is only slower to start.
  }
}
