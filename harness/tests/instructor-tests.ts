// A criterion that is judged by an instructor's test file.
import { relative } from 'node:path';
import { assert, Assertion } from 'chai';
import fc from 'fast-check';
import { distance } from 'fastest-levenshtein';
import type { Assignment } from '../../spec/assignment/assignment';
import type { Pointer } from '../../spec/observe/outline';
import { counted } from '../../spec/words';
import type { Compilation } from '../compile/compile';
import { ASSIGNMENTS } from '../intake/assignment';
import { baseName, moduleKey } from '../intake/names';
import { WANTED } from '../intake/several';
import type { TestFile } from '../intake/submission';
import type { TestFailure } from '../sandbox/guest/tests/protocol';
import { testEngines } from '../sandbox/quickjs';
import { MOST_TESTS } from './limits';
import type { FileOutcome } from './run-record';
import { among, compileTests, moduleNameOf, type TestFiles } from './test-files';
import { runTests } from './test-runner';

const MOST_FAILURES_SHOWN = 3;

export interface TestsVerdict {
  readonly share: number;
  readonly message?: string;
  readonly places?: readonly Pointer[];
}

/** Says, with the line, why a test file cannot be graded by, if it cannot. */
export async function problemWithTests(files: readonly TestFile[]): Promise<string | undefined> {
  const { modules, problems, locate } = compileTests(files, (specifier) =>
    isMisspelt(specifier) ? undefined : baseName(specifier),
  );
  const where = ({ file, line } = { file: files[0].name, line: 1 }): string =>
    `${relative('.', files.find(({ name }) => name === file)?.path ?? file)}, line ${line}`;
  if (problems.length > 0) return `${where(problems[0])}: ${problems[0].message}`;
  const loading = {
    files: [moduleNameOf(files[0])],
    target: { kind: 'anything' as const },
    seed: 1,
    shrinks: false,
  };
  const { failure, titles, toRun } = await runTests(testEngines(ASSIGNMENTS[0]), modules, loading, {
    tests: [],
  });
  if (failure) return `${where(locate(failure.stack ?? ''))}: the file does not load. ${failure.message}`;
  if (titles.length > MOST_TESTS)
    return `${where()}: the file has more than the limit of ${MOST_TESTS} tests.`;
  return toRun === 0
    ? `${where()}: the file has no tests. Each is an it('…', () => { … }), and a skipped one does not count.`
    : undefined;
}

/** An instructor may ask for a further file in `src/`, but not for one that is a letter or two from the assignment's own. */
function isMisspelt(specifier: string): boolean {
  const key = moduleKey(specifier);
  return !WANTED.has(key) && [...WANTED].some((name) => distance(name, key) <= name.length / 4);
}

/** A class is graded by the same few files, so the last of them are kept as they were compiled. */
const compiled = new Map<string, TestFiles>();

/** Runs a test file on a program, as mocha would. */
export function runOn(
  assignment: Assignment,
  compilation: Compilation,
  files: readonly TestFile[],
  seed: number,
): Promise<FileOutcome> {
  const underTest = compilation.scripts.map(({ file }) => file);
  const key = JSON.stringify([files, underTest]);
  if (compiled.size > 20) compiled.clear();
  if (!compiled.has(key)) compiled.set(key, compileTests(files, among(underTest)));
  const modules = [...compilation.program.modules, ...(compiled.get(key) as TestFiles).modules];
  return runTests(testEngines(assignment), modules, {
    files: [moduleNameOf(files[0])],
    target: { kind: 'student' },
    seed,
    shrinks: true,
  });
}

export async function judgeByTests(
  assignment: Assignment,
  compilation: Compilation,
  files: readonly TestFile[],
  seed: number,
): Promise<TestsVerdict> {
  const { outcomes, strayFailure, failure: unloaded } = await runOn(assignment, compilation, files, seed);
  const counting = outcomes.filter(({ state }) => state !== 'skipped');
  const failed = counting.flatMap(({ title, calls, failure }) =>
    failure ? [{ title, calls, failure }] : [],
  );
  // Mocha fails a run whose last hook fails, though every test has passed. That counts as one more test.
  const stray =
    failed.length === 0 && strayFailure
      ? [{ title: 'after the tests', calls: [], failure: strayFailure }]
      : [];
  failed.push(...stray);
  const total = counting.length + stray.length;
  if (unloaded) {
    return {
      share: 0,
      message: `The tests could not start. ${unloaded.message}`,
      places: placesOf(assignment, compilation, unloaded, []),
    };
  }
  if (failed.length === 0) {
    return total > 0 ? { share: 1 } : { share: 0, message: 'Every test was skipped.' };
  }
  const shown = failed.slice(0, MOST_FAILURES_SHOWN).map(({ title, calls, failure }) => {
    const missing = /not a function/.test(failure.message) ? missingMethods(compilation, calls) : [];
    if (missing.length > 0) return `"${title}": There is no method ${missing[0]}(), which this test calls.`;
    const input = failure.input ? `\n  The smallest input on which it fails: ${failure.input}` : '';
    return `"${title}": ${failure.message}${input}`;
  });
  const more = failed.length > shown.length ? [`And ${failed.length - shown.length} more.`] : [];
  return {
    share: (total - failed.length) / total,
    message: [
      `${failed.length} of ${counted(total, 'test')} ${failed.length === 1 ? 'fails' : 'fail'}.`,
      ...shown,
      ...more,
    ].join('\n'),
    places: placesOf(assignment, compilation, failed[0].failure, failed[0].calls),
  };
}

/** The names that the libraries and the language have, which no student is asked to write. */
const COMMON_NAMES = new Set(
  [
    Array.prototype,
    String.prototype,
    Object.prototype,
    Map.prototype,
    Set.prototype,
    Promise.prototype,
    console,
    Object,
    Array,
    Math,
    JSON,
    fc,
    fc.Arbitrary.prototype,
    Assertion.prototype,
    assert,
  ].flatMap((owner) => Object.getOwnPropertyNames(owner)),
);

/** The methods that a test calls, of those that are neither the libraries' nor the language's. */
export function ownMethods(calls: readonly string[]): string[] {
  return calls.filter((name) => !COMMON_NAMES.has(name));
}

function missingMethods({ outline }: Compilation, calls: readonly string[]): string[] {
  return ownMethods(calls).filter(
    (name) => !outline.classes.some(({ methods }) => methods.some((method) => method.name === name)),
  );
}

/** Where the student's code threw. For a failed assertion, the method that the test is most likely about. */
function placesOf(
  { signatures, classes }: Assignment,
  { locate, outline }: Compilation,
  { stack = '' }: TestFailure,
  calls: readonly string[],
): Pointer[] {
  const [thrownAt] = locate(stack);
  if (thrownAt) return [{ ...thrownAt, note: 'Your code was here when the test failed.' }];
  const methods = calls
    .toReversed()
    .flatMap((name) =>
      outline.classes.flatMap((each) => each.methods.filter((method) => method.name === name)),
    );
  const method =
    methods.find(({ name }) => !signatures.some((each) => each.name === name)) ??
    methods.find(({ name }) => !/^(getState|isAlive|cellAt)$/.test(name)) ??
    methods.at(0);
  const board = outline.classes.find(({ name }) => name === classes.board);
  if (method) {
    return [
      { file: method.file, line: method.line, note: 'Only the method is known: the test calls this one.' },
    ];
  }
  return board
    ? [{ file: board.file, line: board.line, note: 'This is about the whole class, and not about one line.' }]
    : [];
}
