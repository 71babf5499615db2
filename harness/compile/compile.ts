import type { SourceMapInput } from '@jridgewell/trace-mapping';
import ts from 'typescript';
import { studentFiles, type Assignment } from '../../spec/assignment/assignment';
import type { Place } from '../../spec/observe/outline';
import type { Problem, Subject } from '../../spec/observe/subject';
import { baseName } from '../intake/names';
import type { Note, SourceFile } from '../intake/submission';
import { templateSource } from '../package';
import { instrument } from './instrument';
import { lineFinder, locate, positionFinder, type Locator } from './locate';
import { outlineOf, placeAt } from './outline';
import type { Module, Program } from './program';
import { createProgram, resolveImport } from './type-check';

export interface Compilation extends Pick<Subject, 'problems' | 'brokenSignatures' | 'outline' | 'locate'> {
  readonly program: Program;
  readonly notes: readonly Note[];
  /** The student's files that were compiled: the required ones, and those that they import. */
  readonly files: readonly SourceFile[];
}

/** Holds one line for each signature, so that an error's line says which is broken. */
const USAGES = '<signatures>.ts';
/** The compiler's errors for a file or an export that is not there. */
const IMPORT_ERRORS = [1192, 2305, 2306, 2307, 2459, 2613, 2614, 2724];
const LONGEST_PROBLEM = 400;

/** @param rewrite Changes a module's JavaScript before it is instrumented, as measuring coverage does. */
export function compile(
  assignment: Assignment,
  files: readonly SourceFile[],
  rewrite?: (file: string, javaScript: string, map: string) => string,
): Compilation {
  const required = studentFiles(assignment);
  const missing = required.filter((name) => !files.some((file) => file.name === name));
  const sources = new Map([
    ...missing.map((name) => [name, ''] as const),
    ...files.map(({ name, text }) => [name, text] as const),
    ...assignment.provided.map((name) => [name, templateSource(assignment.id, name)] as const),
    [USAGES, assignment.signatures.map(({ usage }) => usage).join('\n')],
  ]);
  const compiler = createProgram(sources, [...required, USAGES]);
  const usages = compiler.getSourceFile(`/${USAGES}`) as ts.SourceFile;
  const own = compiler.getSourceFiles().filter((file) => file !== usages && sources.has(nameOf(file)));
  const brokenLines = problemsIn(compiler, [usages]).map(({ line }) => line);

  const loops: (Place | undefined)[] = [];
  const locators = new Map<string, Locator>();
  const modules = own.map((file): Module => {
    const { javaScript, map } = emit(compiler, file);
    const instrumented = instrument(rewrite?.(nameOf(file), javaScript, map) ?? javaScript, loops.length);
    const source = lineFinder(nameOf(file), () => map);
    const emitted = positionFinder(
      () => instrumented.text.generateDecodedMap({ hires: true, source: 'module.js' }) as SourceMapInput,
    );
    loops.push(...instrumented.loops.map(({ line, character }) => source(line + 1, character)));
    locators.set(nameOf(file), (line, column) => {
      const position = emitted(line, column);
      return position && source(position.line, position.column);
    });
    return {
      file: nameOf(file),
      code: instrumented.text.toString(),
      loopCount: instrumented.loops.length,
      imports: importsOf(javaScript, [...sources.keys()]),
    };
  });

  return {
    program: { modules, loops },
    notes: modules
      .filter(({ file }) => files.some(({ name, path }) => name === file && path !== ''))
      .flatMap(misspeltImports),
    files: files.filter(({ name, path }) => path !== '' && own.some((file) => nameOf(file) === name)),
    problems: [
      ...missing.map((file): Problem => ({ file, line: 1, kind: 'missing', text: `${file} is missing.` })),
      ...problemsIn(compiler, own),
    ],
    brokenSignatures: assignment.signatures.filter((_, index) => brokenLines.includes(index + 1)),
    outline: outlineOf(own, compiler.getTypeChecker()),
    locate: (stack) => locate(stack, locators),
  };
}

function misspeltImports({ file, imports }: Module): Note[] {
  const stem = (path: string): string => baseName(path).replace(/\.[jt]s$/, '');
  return Object.entries(imports)
    .filter(([specifier, name]) => stem(specifier) !== stem(name))
    .map(([specifier, name]) => ({
      message: `${file} imports '${specifier}', which was taken to mean ${name}. Other tools need the exact name.`,
    }));
}

function nameOf(file: ts.SourceFile): string {
  return file.fileName.slice(1);
}

/** As with `tsc`, syntax errors are reported alone: the type errors that follow from them only mislead. */
function problemsIn(compiler: ts.Program, files: readonly ts.SourceFile[]): Problem[] {
  const syntax = files.flatMap((file) => compiler.getSyntacticDiagnostics(file));
  const diagnostics =
    syntax.length > 0 ? syntax : files.flatMap((file) => compiler.getSemanticDiagnostics(file));
  return diagnostics.map(({ file = files[0], start = 0, code, messageText }) => ({
    ...placeAt(file, start),
    kind: syntax.length > 0 ? 'syntax' : IMPORT_ERRORS.includes(code) ? 'import' : 'type',
    text: ts
      .flattenDiagnosticMessageText(messageText, '\n')
      .replace(/\s*\n\s*/g, ' ')
      .slice(0, LONGEST_PROBLEM),
  }));
}

function emit(compiler: ts.Program, file: ts.SourceFile): { javaScript: string; map: string } {
  const emitted = { javaScript: '', map: '' };
  compiler.emit(file, (path, text) => (emitted[path.endsWith('.map') ? 'map' : 'javaScript'] = text));
  return emitted;
}

function importsOf(javaScript: string, names: readonly string[]): Record<string, string> {
  const specifiers = ts.preProcessFile(javaScript, true, true).importedFiles.map(({ fileName }) => fileName);
  const resolved = specifiers.map((each) => [each, resolveImport(each, names)] as const);
  return Object.fromEntries(resolved.filter((pair): pair is [string, string] => pair[1] !== undefined));
}
