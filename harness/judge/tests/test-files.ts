import { posix } from 'node:path';
import ts from 'typescript';
import { syntaxOfTest } from '../../files/imports';
import { baseName, isJavaScript, moduleKey, stemOf } from '../../files/names';
import type { TestFile } from '../../files/submission';
import { bundled } from '../../package';
import { lineFinder, locate } from '../compile/locate';
import type { Place } from '../compile/places';
import type { Module } from '../compile/program';
import { FROM_NODE, libraryName, MOCHA_NAMES, NODE_MODULES } from '../compile/test-libraries';
import { firstUnavailable } from '../compile/unavailable';

export interface TestFiles {
  readonly modules: readonly Module[];
  /** The first thing in each file that keeps it from loading. */
  readonly problems: readonly (Place & { readonly message: string; readonly isSyntax: boolean })[];
  /** Whether they look into the program, which has then to be watched as it runs. */
  readonly inspects: boolean;
  /** The innermost line of the test files in a stack trace. */
  locate(stack: string): Place | undefined;
}

const OPTIONS = { target: ts.ScriptTarget.ES2022, module: ts.ModuleKind.CommonJS, sourceMap: true };
/** A test file's name is marked, so that it is never taken for one of the student's. */
const MARK = 'test ';

/**
 * Test files are not type-checked: a method that they call may be missing, and that is the student's failure.
 * @param underTest Gives the name of the file that an import of the student's code means.
 */
export function compileTests(
  files: readonly TestFile[],
  underTest: (specifier: string) => string | undefined,
): TestFiles {
  const compiled = files.map((file) => compileTest(file, underTest));
  const locators = new Map(compiled.map(({ module, locator }) => [module.file, locator]));
  return {
    modules: [
      ...compiled.map(({ module }) => module),
      ...(compiled.some(({ needsNode }) => needsNode) ? [(nodeModules ??= nodeModule())] : []),
    ],
    inspects: compiled.some(({ inspects }) => inspects),
    problems: compiled.flatMap(({ problem }) => problem ?? []),
    locate: (stack) =>
      locate(stack.replaceAll('student/', '').replaceAll(`tests/${MARK}`, `student/${MARK}`), locators).at(0),
  };
}

interface Compiled {
  readonly module: Module;
  readonly problem?: TestFiles['problems'][number];
  readonly locator: ReturnType<typeof lineFinder>;
  readonly needsNode: boolean;
  readonly inspects: boolean;
}

function compileTest(
  { name, text, imports, compiled }: TestFile,
  underTest: (specifier: string) => string | undefined,
): Compiled {
  const { javaScript, map, problem }: Transpiled = compiled ?? transpileTest(name, text);
  const specifiers = [...javaScript.matchAll(/\brequire\((['"`])(.*?)\1\)/g)].map(
    ([, , specifier]) => specifier,
  );
  const resolved = specifiers.flatMap((specifier) => {
    const file = Object.hasOwn(imports, specifier)
      ? MARK + imports[specifier]
      : specifier.startsWith('.') && underTest(specifier);
    return file ? [[specifier, file] as const] : [];
  });
  return {
    module: {
      file: MARK + name,
      code: wrapped(javaScript),
      loopCount: 0,
      isTest: true,
      imports: Object.fromEntries(resolved),
    },
    problem,
    locator: lineFinder(name, () => map),
    // What a test reads from a stream has been through Node's `format`.
    needsNode:
      specifiers.some((each) => FROM_NODE.includes(libraryName(each))) || /\bstd(out|err)\b/.test(text),
    inspects: specifiers.some((each) => /^lifegrade\/(inspect|cells)$/.test(each)),
  };
}

type Transpiled = NonNullable<TestFile['compiled']> & Pick<Compiled, 'problem'>;

export function transpileTest(name: string, written: string): Transpiled {
  const text = name.endsWith('.json') ? `module.exports = ${written}` : written;
  const syntax = syntaxOfTest(text);
  // CommonJS is strict only if it says so.
  const alwaysStrict = !isJavaScript(name) || ts.isExternalModule(syntax);
  const {
    outputText,
    sourceMapText: map = '',
    diagnostics = [],
  } = ts.transpileModule(text, { compilerOptions: OPTIONS, reportDiagnostics: true });
  const [error] = diagnostics as (ts.Diagnostic | undefined)[];
  const found = error
    ? { position: error.start ?? 0, message: ts.flattenDiagnosticMessageText(error.messageText, ' ') }
    : firstUnavailable(syntax);
  const javaScript = outputText.replace(/^#!.*/, '');
  if (!found) {
    return {
      javaScript:
        alwaysStrict || /^['"]use strict/m.test(text) ? javaScript : javaScript.replace('"use strict";', ''),
      map,
    };
  }
  const line = text.slice(0, found.position).split('\n').length;
  return {
    javaScript: `throw new Error(${JSON.stringify(found.message)})`,
    map,
    problem: { file: name, line, message: found.message, isSyntax: Boolean(error) },
  };
}

/** The inner function lets a file declare or import mocha's names itself. */
function wrapped(javaScript: string): string {
  return `(function(module,require,{${MOCHA_NAMES}}){(function(exports){${javaScript}\n}).call(module.exports,module.exports)})`;
}

let nodeModules: Module | undefined;

function nodeModule(): Module {
  return {
    file: NODE_MODULES,
    code: wrapped(`module.exports = ${bundled('node-modules')}`),
    loopCount: 0,
    isTest: true,
    imports: {},
  };
}

export function moduleNameOf({ name }: Pick<TestFile, 'name'>): string {
  return MARK + name;
}

/** Finds the file that an import means among some names, however it spells the extension. */
export function among(names: readonly string[]): (specifier: string) => string | undefined {
  return (specifier) => {
    const wanted = stemOf(baseName(posix.normalize(specifier)));
    return (
      names.find((name) => stemOf(name) === wanted) ??
      names.find((name) => moduleKey(name) === moduleKey(specifier))
    );
  };
}
