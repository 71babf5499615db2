// QuickJS is published compiled for size, so that even counting a reference is a call. Inlining its smallest
// functions changes nothing that it computes or counts, and saves about a tenth of the time of a check.
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import binaryen from 'binaryen';

/** In instructions. More gains nothing, and at 100 all the gain is lost. */
const LARGEST_INLINED = 40;

export function inlineQuickJs(folder) {
  const published = createRequire(import.meta.url).resolve('@jitl/quickjs-wasmfile-release-sync/wasm');
  const { BulkMemory, BulkMemoryOpt, MutableGlobals, NontrappingFPToInt, SignExt } = binaryen.Features;
  const module = binaryen.readBinary(readFileSync(published));
  module.setFeatures(BulkMemory | BulkMemoryOpt | MutableGlobals | NontrappingFPToInt | SignExt);
  binaryen.setShrinkLevel(0);
  binaryen.setAlwaysInlineMaxSize(LARGEST_INLINED);
  module.runPasses(['inlining-optimizing']);
  if (!module.validate()) throw new Error('Inlining has left QuickJS invalid.');
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'quickjs.wasm'), module.emitBinary());
  copyFileSync(join(dirname(published), '..', 'LICENSE'), join(folder, 'LICENSE'));
}
