import { posix } from 'node:path';
import { distance } from 'fastest-levenshtein';
import ts from 'typescript';
import type { Place } from '../../spec/observe/outline';
import { importsOf } from '../compile/imports';
import { lineFinder, locate } from '../compile/locate';
import type { Module } from '../compile/program';
import { baseName, moduleKey } from '../intake/names';
import { WANTED } from '../intake/several';
import type { SourceFile } from '../intake/submission';
import { MOCHA_NAMES } from '../sandbox/guest/tests/protocol';

export interface TestFiles {
  readonly modules: readonly Module[];
  /** The first in each file that has one. */
  readonly syntaxErrors: readonly (Place & { readonly message: string })[];
  /** The innermost line of the test files in a stack trace. */
  locate(stack: string): Place | undefined;
}

const OPTIONS = { target: ts.ScriptTarget.ES2022, module: ts.ModuleKind.CommonJS, sourceMap: true };
/** A test file's name is marked, so that it is never taken for one of the student's. */
const MARK = 'test ';

/**
 * Test files are not type-checked: a method that they call may be missing, and that is the student's failure.
 * @param underTest The names of the files that an import of `src/` may mean. With none, it may mean any.
 */
export function compileTests(files: readonly SourceFile[], underTest?: readonly string[]): TestFiles {
  const resolve = (specifier: string, importer: string): string | undefined => {
    if (!specifier.startsWith('.')) return undefined;
    const target = posix.join(posix.dirname(importer), specifier.replace(/(\.[jt]s)?$/, '.ts'));
    const tested = underTest?.find((name) => moduleKey(name) === moduleKey(specifier));
    const own =
      files.find(({ name }) => name === target) ??
      (tested ? undefined : files.find(({ name }) => baseName(name) === baseName(target)));
    const isOfSource = /(^|\/)(src\/|(Life)?(Cell|Board|Grid)(\.[jt]s)?$)/.test(specifier);
    return own
      ? MARK + own.name
      : (tested ?? (!underTest && isOfSource && !isMisspelt(specifier) ? baseName(target) : undefined));
  };
  const compiled = files.map(({ name, text }) => {
    const {
      outputText,
      sourceMapText = '',
      diagnostics = [],
    } = ts.transpileModule(text, { compilerOptions: OPTIONS, reportDiagnostics: true });
    const javaScript = outputText.replace(/^#!.*/, '');
    const errors = diagnostics.slice(0, 1).map(({ start = 0, messageText }) => ({
      file: name,
      line: text.slice(0, start).split('\n').length,
      message: ts.flattenDiagnosticMessageText(messageText, ' '),
    }));
    // The inner function lets a file declare or import those names itself.
    const code = `(function(exports,require,{${MOCHA_NAMES}}){(function(){${errors.length > 0 ? `throw new SyntaxError(${JSON.stringify(errors[0].message)})` : javaScript}\n})()})`;
    const module: Module = {
      file: MARK + name,
      code,
      loopCount: 0,
      isTest: true,
      imports: importsOf(name, javaScript, resolve),
    };
    return { module, errors, locator: lineFinder(name, () => sourceMapText) };
  });
  const locators = new Map(compiled.map(({ module, locator }) => [module.file, locator]));
  return {
    modules: compiled.map(({ module }) => module),
    syntaxErrors: compiled.flatMap(({ errors }) => errors),
    locate: (stack) =>
      locate(stack.replaceAll('student/', '').replaceAll(`tests/${MARK}`, `student/${MARK}`), locators).at(0),
  };
}

/** An instructor may ask for a further file in `src/`, but not for one that is a letter or two from the assignment's own. */
function isMisspelt(specifier: string): boolean {
  const key = moduleKey(specifier);
  return !WANTED.has(key) && [...WANTED].some((name) => distance(name, key) <= name.length / 4);
}

export function moduleNameOf({ name }: SourceFile): string {
  return MARK + name;
}
