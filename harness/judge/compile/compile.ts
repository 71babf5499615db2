import ts from 'typescript';
import { type Assignment, starterText, studentFiles } from '../../assignment/assignment';
import { isJavaScript, stemOf } from '../../files/names';
import type { Note, SourceFile } from '../../files/submission';
import { once } from '../../once';
import { adviceOn } from './advice/advice';
import { type Advice, codeOnly } from './advice/advice-record';
import { importsOf, misspeltImports, type Resolve, resolverFor } from './imports';
import { nameKinds } from './name-kinds';
import { outlineOf, placeAt } from './outline';
import type { FunctionOutline, Outline, Problem } from './places';
import { link, type Linked, type Script } from './script';
import { type Signature, type Starter, starterOf } from './signatures';
import { type Statement, statementsOf } from './statements';
import { createProgram } from './type-check';

export interface Compilation extends Linked {
  /** The compiler's complaints about the student's files. */
  readonly problems: readonly Problem[];
  /** What a beginner most likely did to cause the problems, where that shows. */
  readonly advice: readonly Advice[];
  /** Those of the starter's signatures that the student's types do not allow. */
  readonly brokenSignatures: readonly Signature[];
  readonly outline: Outline;
  /** The functions whose bodies are still the starter's, and are empty or only throw. */
  readonly unwritten: readonly FunctionOutline[];
  readonly notes: readonly Note[];
  /** The student's files that were compiled: the required ones, and those that they import. */
  readonly files: readonly SourceFile[];
  /** Set if those are not as they were handed in. */
  readonly isRepaired?: boolean;
  readonly checker: () => ts.TypeChecker;
  /** Only a failure needs these two, so they are worked out when first asked for. */
  readonly statements: () => readonly Statement[];
  readonly nameKinds: () => ReadonlyMap<string, ReadonlySet<string>>;
}

/** The compiler's errors for a file or an export that is not there. */
const IMPORT_ERRORS = [1192, 2305, 2306, 2307, 2459, 2613, 2614, 2724];
/**
 * What parses, and is still a syntax error to JavaScript: a `#name` that is not declared, a name or a constructor that is
 * declared twice, a `const` with no value, a `break` or `continue` outside a loop, and `await` outside `async`.
 */
const EARLY_ERRORS = [1111, 2451, 2392, 1155, 1104, 1105, 1107, 1308];

/** The compiler's advice to install types or to edit tsconfig.json, neither of which changes a grade. */
const ABOUT_SETTINGS = / Do you need to (install|change) .*/;
const LONGEST_PROBLEM = 400;

export function compile(assignment: Assignment, files: readonly SourceFile[]): Compilation {
  const compilation = compileAgainstStarter(assignment, files);
  if (compilation.brokenSignatures.length === 0 || assignment.isBuiltIn) return compilation;
  const unmet = unmetBy(starterOf(assignment));
  return {
    ...compilation,
    brokenSignatures: compilation.brokenSignatures.filter((each) => !unmet.includes(each)),
  };
}

/** What the starter itself does not meet, as where it uses a class that it does not export, cannot be asked for. */
const unmetBy = once(
  ({ assignment }: Starter) => compileAgainstStarter(assignment, assignment.starter).brokenSignatures,
);

function compileAgainstStarter(assignment: Assignment, files: readonly SourceFile[]): Compilation {
  // Work in the other language has the same names with another ending.
  const required = studentFiles(assignment).map(
    (name) => files.find((file) => stemOf(file.name) === stemOf(name))?.name ?? name,
  );
  const missing = required.filter((name) => !files.some((file) => file.name === name));
  const { usages, stubs } = starterOf(assignment);
  const sources = new Map([
    ...missing.map((name) => [name, ''] as const),
    ...files.map(({ name, text }) => [name, text] as const),
    ...assignment.provided.map((name) => [name, starterText(assignment, name)] as const),
    ...usages.map(({ name, text }) => [name, text] as const),
  ]);
  const resolve = resolverFor(
    [...sources.keys()].map((name) => files.find((file) => file.name === name) ?? { name, path: '' }),
  );
  const usageNames = usages.map(({ name }) => name);
  const compiler = createProgram(sources, [...required, ...assignment.provided, ...usageNames], resolve);
  const own = compiler
    .getSourceFiles()
    .filter((file) => sources.has(nameOf(file)) && !usageNames.includes(nameOf(file)));
  const broken = problemsIn(
    compiler,
    usageNames.map((name) => compiler.getSourceFile(`/${name}`) as ts.SourceFile),
  );
  const graded = files.filter(({ name, path }) => path !== '' && own.some((file) => nameOf(file) === name));
  const scripts = own.map((file) => emit(compiler, file, resolve));
  const empty = graded.filter(({ name, text }) => required.includes(name) && text.trim() === '');
  const problems = [
    ...missing.map((file) => absent(file, 'is missing.')),
    ...empty.map(({ name }) => absent(name, 'is empty. Was it saved before it was handed in?')),
    ...problemsIn(compiler, own),
  ];
  const checker = (): ts.TypeChecker => compiler.getTypeChecker();
  const outline = outlineOf(own, checker());
  const editable = own.filter((file) => !assignment.provided.includes(nameOf(file)));
  const [statements, kinds] = [
    once(() => statementsOf(editable, checker())),
    once(() => nameKinds(own, checker())),
  ];
  return {
    ...link(scripts),
    notes: scripts
      .filter(({ file }) => graded.some(({ name }) => name === file))
      .flatMap(({ file, imports }) => misspeltImports(file, imports)),
    files: graded,
    problems,
    advice: adviceOn(graded, problems),
    brokenSignatures: signaturesBrokenBy(broken, usages),
    outline,
    unwritten: outline.functions.filter(
      ({ name, owner, stub }) =>
        stub !== undefined &&
        stubs.some((each) => each.name === name && each.owner === owner && each.stub === stub),
    ),
    checker,
    statements: () => statements(compiler),
    nameKinds: () => kinds(compiler),
  };
}

/** A method that only gives out an object of a class which lacks a member has no fault of its own. */
function signaturesBrokenBy(problems: readonly Problem[], usages: Starter['usages']): Signature[] {
  const all = usages.flatMap(({ name, signatures }) =>
    signatures.flatMap((signature, index) => {
      const problem = problems.find(({ file, line }) => file === name && line === index + 1);
      return problem ? [{ signature, text: problem.text }] : [];
    }),
  );
  const followsFromAnother = ({ signature, text }: (typeof all)[number]): boolean =>
    all.some(
      ({ signature: { name, owner } }) =>
        owner !== signature.owner && text.includes(`Property '${name}' is missing in type '${owner}'`),
    );
  return all.filter((each) => !followsFromAnother(each)).map(({ signature }) => signature);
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
  const meaningOf = (inJavaScript: boolean): ts.Diagnostic[] =>
    files
      .filter(({ fileName }) => isJavaScript(fileName) === inJavaScript)
      .flatMap((file) => compiler.getSemanticDiagnostics(file));
  const unparsed = files.flatMap((file) => compiler.getSyntacticDiagnostics(file));
  const syntax =
    unparsed.length > 0 ? unparsed : meaningOf(true).filter(({ code }) => EARLY_ERRORS.includes(code));
  const diagnostics = syntax.length > 0 ? syntax : meaningOf(false);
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
      // To the compiler, the student's folder is the root.
      .replaceAll('"/', '"./')
      .slice(0, LONGEST_PROBLEM),
  }));
}

function emit(compiler: ts.Program, file: ts.SourceFile, resolve: Resolve): Script {
  const emitted: { javaScript: string; map?: string } = { javaScript: file.text };
  // The compiler would make CommonJS strict, which under Node it is not.
  const isCommonJs = isJavaScript(file.fileName) && !/^\s*(import|export)\b/m.test(codeOnly(file.text));
  if (!isCommonJs) {
    compiler.emit(file, (path, text) => (emitted[path.endsWith('.map') ? 'map' : 'javaScript'] = text));
  }
  // A `#!` line is allowed only at the very start, and the module is about to be wrapped.
  const javaScript = emitted.javaScript.replace(/^#!.*/, '');
  return {
    file: nameOf(file),
    javaScript,
    map: emitted.map,
    imports: importsOf(nameOf(file), javaScript, resolve),
  };
}
