// Keeps V8's compiled form of a large script between runs, which takes about a third off a student's wait.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname } from 'node:path';
import { Script } from 'node:vm';
import { crc32 } from 'node:zlib';
import { readCache, writeCache } from '../../files/cache';

type ModuleFunction = (
  module: object,
  exports: object,
  require: unknown,
  file: string,
  folder: string,
) => void;

const unsaved: (() => void)[] = [];

/** Loads a bundle as `require` would. */
export function requireCached(file: string, folder?: string): unknown {
  const source = readFileSync(file);
  const name = `${basename(file)}-${process.version}-${process.arch}`;
  // V8 checks neither the text of the script nor that its data is whole.
  const sourceSum = crc32(source);
  const cachedData = readCache(name, sourceSum, folder);
  const text = source.toString();
  const script = new Script(`(function(module,exports,require,__filename,__dirname){${text}\n})`, {
    filename: file,
    cachedData,
  });
  if (!cachedData || script.cachedDataRejected) {
    unsaved.push(() => writeCache(name, sourceSum, script.createCachedData(), folder));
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
