// mocha loads this first. It lets the files in spec/ run as they stand, in Node, on the reference solutions.
// No other program is ever loaded in this way: a student's runs only in the sandbox.
import NodeModule from 'node:module';
import { basename, dirname, join } from 'node:path';
import { runInThisContext } from 'node:vm';
import { BUILT_IN_IDS, builtInRubric } from '../built-ins';
import { filesIn } from '../files/own-files';
import { compile } from '../judge/compile/compile';
import { inspect } from '../judge/inspect/program';
import { type Factory, Loader } from '../judge/sandbox/guest/loader';
import { Printout } from '../judge/sandbox/guest/printing';
import { PACKAGE_ROOT } from '../package';

const loaders = new Map<string, Loader>();

function loaderFor(id: string): Loader {
  const { assignment } = builtInRubric(id);
  const files = filesIn(join(PACKAGE_ROOT, 'reference', id)).map(([name, bytes]) => ({
    name,
    path: name,
    text: String(bytes),
  }));
  const { program, outline } = compile(assignment, files);
  const loader = new Loader(
    program.loops.map(() => 0),
    new Printout(),
  );
  loader.configure({ classes: outline.classes, forgivesExports: false });
  for (const { file, code, imports } of program.modules) {
    loader.define(file, runInThisContext(code, { filename: `student/${file}` }) as Factory, imports);
  }
  return loader;
}

function referenceModule(id: string, name: string): object {
  if (!loaders.has(id)) loaders.set(id, loaderFor(id));
  const loader = loaders.get(id) as Loader;
  // Whichever reference a test has last named a class of is the one that it inspects.
  return new Proxy(loader.exportsOf(`${name}.ts`), {
    get: (exports, key): unknown => (inspect(loader), Reflect.get(exports, key)),
  });
}

const LIBRARIES: Readonly<Record<string, string | undefined>> = {
  'lifegrade/life': 'spec/life',
  'lifegrade/cells': 'spec/cells',
  'lifegrade/inspect': 'harness/judge/inspect',
};

const { require: load } = NodeModule.prototype;
NodeModule.prototype.require = function (this: NodeModule, specifier: string): unknown {
  const library = LIBRARIES[specifier];
  const id = BUILT_IN_IDS.find(
    (each) => dirname(this.filename ?? '') === join(PACKAGE_ROOT, 'spec', each, 'checks'),
  );
  if (id && specifier.startsWith('../src/')) return referenceModule(id, basename(specifier));
  return load.call(this, library ? join(PACKAGE_ROOT, library) : specifier);
};
