import ts from 'typescript';
import { studentFiles, type Assignment } from '../../spec/assignment/assignment';
import type { Statement } from '../../spec/observe/outline';
import type { Problem, Subject } from '../../spec/observe/subject';
import { once } from '../../spec/once';
import type { Note, SourceFile } from '../intake/submission';
import { templateSource } from '../package';
import { adviceOn } from './advice/advice';
import type { Repair } from './advice/repair';
import { importsOf, misspeltImports, resolverFor, type Resolve } from './imports';
import { nameKinds } from './name-kinds';
import { outlineOf, placeAt } from './outline';
import { link, type Linked, type Script } from './script';
import { statementsOf } from './statements';
import { createProgram } from './type-check';

export interface Compilation extends Linked, Pick<Subject, 'problems' | 'brokenSignatures' | 'outline'> {
  readonly advice: readonly Repair[];
  readonly notes: readonly Note[];
  /** The student's files that were compiled: the required ones, and those that they import. */
  readonly files: readonly SourceFile[];
  /** What each statement does. Only a failure needs that, so it is worked out when first asked for. */
  readonly statements: () => readonly Statement[];
  readonly nameKinds: () => ReadonlyMap<string, ReadonlySet<string>>;
}

/** Holds one line for each signature, so that an error's line says which is broken. */
const USAGES = '<signatures>.ts';
/** The compiler's errors for a file or an export that is not there. */
const IMPORT_ERRORS = [1192, 2305, 2306, 2307, 2459, 2613, 2614, 2724];
/** The compiler's advice to install types or to edit tsconfig.json, neither of which changes a grade. */
const ABOUT_SETTINGS = / Do you need to (install|change) .*/;
const LONGEST_PROBLEM = 400;

export function compile(assignment: Assignment, files: readonly SourceFile[]): Compilation {
  const required = studentFiles(assignment);
  const missing = required.filter((name) => !files.some((file) => file.name === name));
  const sources = new Map([
    ...missing.map((name) => [name, ''] as const),
    ...files.map(({ name, text }) => [name, text] as const),
    ...assignment.provided.map((name) => [name, templateSource(assignment.id, name)] as const),
    [USAGES, assignment.signatures.map(({ usage }) => usage).join('\n')],
  ]);
  const resolve = resolverFor(
    [...sources.keys()].map((name) => files.find((file) => file.name === name) ?? { name, path: '' }),
  );
  const compiler = createProgram(sources, [...required, USAGES], resolve);
  const usages = compiler.getSourceFile(`/${USAGES}`) as ts.SourceFile;
  const own = compiler.getSourceFiles().filter((file) => file !== usages && sources.has(nameOf(file)));
  const brokenLines = problemsIn(compiler, [usages]).map(({ line }) => line);
  const graded = files.filter(({ name, path }) => path !== '' && own.some((file) => nameOf(file) === name));
  const scripts = own.map((file) => emit(compiler, file, resolve));
  const empty = graded.filter(({ name, text }) => required.includes(name) && text.trim() === '');
  const problems = [
    ...missing.map((file) => absent(file, 'is missing.')),
    ...empty.map(({ name }) => absent(name, 'is empty. Was it saved before it was handed in?')),
    ...problemsIn(compiler, own),
  ];
  const statements = once(() => statementsOf(own, compiler.getTypeChecker(), assignment.classes));
  return {
    ...link(scripts),
    notes: scripts
      .filter(({ file }) => graded.some(({ name }) => name === file))
      .flatMap(({ file, imports }) => misspeltImports(file, imports)),
    files: graded,
    problems,
    advice: adviceOn(graded, problems),
    brokenSignatures: assignment.signatures.filter((_, index) => brokenLines.includes(index + 1)),
    outline: outlineOf(own, compiler.getTypeChecker()),
    statements: () => statements(compiler),
    nameKinds: () => nameKinds(own, compiler.getTypeChecker()),
  };
}

/** The same submission with other JavaScript. All that the compiler found stays as it was. */
export function withScripts(compilation: Compilation, change: (script: Script) => string): Compilation {
  return {
    ...compilation,
    ...link(compilation.scripts.map((script) => ({ ...script, javaScript: change(script) }))),
  };
}

function absent(file: string, how: string): Problem {
  return { file, line: 1, kind: 'missing', text: `${file} ${how}`, start: 0, end: 0, code: 0 };
}

function nameOf(file: ts.SourceFile): string {
  return file.fileName.slice(1);
}

/** As with `tsc`, syntax errors are reported alone: the type errors that follow from them only mislead. */
function problemsIn(compiler: ts.Program, files: readonly ts.SourceFile[]): Problem[] {
  const syntax = files.flatMap((file) => compiler.getSyntacticDiagnostics(file));
  const diagnostics =
    syntax.length > 0 ? syntax : files.flatMap((file) => compiler.getSemanticDiagnostics(file));
  return diagnostics.map(({ file = files[0], start = 0, length = 0, code, messageText }) => ({
    start,
    end: start + length,
    code,
    ...placeAt(file, start),
    kind: syntax.length > 0 ? 'syntax' : IMPORT_ERRORS.includes(code) ? 'import' : 'type',
    text: ts
      .flattenDiagnosticMessageText(messageText, '\n')
      .replace(/\s*\n\s*/g, ' ')
      .replace(ABOUT_SETTINGS, '')
      .slice(0, LONGEST_PROBLEM),
  }));
}

function emit(compiler: ts.Program, file: ts.SourceFile, resolve: Resolve): Script {
  const emitted = { javaScript: '', map: '' };
  compiler.emit(file, (path, text) => (emitted[path.endsWith('.map') ? 'map' : 'javaScript'] = text));
  // A `#!` line is allowed only at the very start, and the module is about to be wrapped.
  const javaScript = emitted.javaScript.replace(/^#!.*/, '');
  return {
    file: nameOf(file),
    javaScript,
    map: emitted.map,
    imports: importsOf(nameOf(file), javaScript, resolve),
  };
}
