// A criterion that is judged by an instructor's test file.
import { dirname, join, relative } from 'node:path';
import { assert, Assertion } from 'chai';
import fc from 'fast-check';
import type { Assignment } from '../../spec/assignment/assignment';
import type { Pointer } from '../../spec/observe/outline';
import { counted } from '../../spec/words';
import type { Compilation } from '../compile/compile';
import { ASSIGNMENTS } from '../intake/assignment';
import type { SourceFile } from '../intake/submission';
import type { TestFailure } from '../sandbox/guest/tests/protocol';
import { testEngines } from '../sandbox/quickjs';
import { compileTests, moduleNameOf, type TestFiles } from './test-files';
import { MOST_TESTS, TestRunner } from './test-runner';

const MOST_FAILURES_SHOWN = 3;

export interface TestsVerdict {
  readonly share: number;
  readonly message?: string;
  readonly places?: readonly Pointer[];
}

/** Says, with the line, why a test file cannot be graded by, if it cannot. */
export async function problemWithTests(files: readonly SourceFile[]): Promise<string | undefined> {
  const { modules, syntaxErrors, locate } = compileTests(files);
  const where = ({ file, line } = { file: files[0].name, line: 1 }): string =>
    `${relative('.', join(dirname(files[0].path), file))}, line ${line}`;
  if (syntaxErrors.length > 0) return `${where(syntaxErrors[0])}: ${syntaxErrors[0].message}`;
  const runner = new TestRunner(testEngines(ASSIGNMENTS[0], false), modules);
  const { failure, tests = [] } = await runner.load({
    file: moduleNameOf(files[0]),
    target: { kind: 'anything' },
    seed: 1,
    shrinks: false,
  });
  runner.close();
  if (failure) return `${where(locate(failure.stack ?? ''))}: the file does not load. ${failure.message}`;
  if (tests.length > MOST_TESTS) {
    return `${where()}: the file has more than the limit of ${MOST_TESTS} tests.`;
  }
  return tests.length === 0
    ? `${where()}: the file has no tests. Each is an it('…', () => { … }), and a skipped one does not count.`
    : undefined;
}

/** A class is graded by the same few files, so the last of them are kept as they were compiled. */
const compiled = new Map<string, TestFiles>();

export async function judgeByTests(
  assignment: Assignment,
  compilation: Compilation,
  files: readonly SourceFile[],
  seed: number,
): Promise<TestsVerdict> {
  const underTest = compilation.scripts.map(({ file }) => file);
  const key = JSON.stringify([files, underTest]);
  if (compiled.size > 20) compiled.clear();
  if (!compiled.has(key)) compiled.set(key, compileTests(files, underTest));
  const runner = new TestRunner(testEngines(assignment, false), [
    ...compilation.program.modules,
    ...(compiled.get(key) as TestFiles).modules,
  ]);
  const loading = { file: moduleNameOf(files[0]), target: { kind: 'student' as const }, seed, shrinks: true };
  const { tests = [], failure: unloaded } = await runner.load(loading);
  const failed: { title: string; calls: readonly string[]; failure: TestFailure }[] = [];
  let counting = 0;
  for await (const { test, failure, isSkipped } of runner.run(loading, [...tests.keys()])) {
    if (!isSkipped) counting++;
    if (failure) failed.push({ ...tests[test], failure });
  }
  runner.close();
  if (unloaded) {
    return {
      share: 0,
      message: `The tests could not start. ${unloaded.message}`,
      places: placesOf(assignment, compilation, unloaded, []),
    };
  }
  if (failed.length === 0) {
    return counting > 0 ? { share: 1 } : { share: 0, message: 'Every test was skipped.' };
  }
  const shown = failed.slice(0, MOST_FAILURES_SHOWN).map(({ title, calls, failure }) => {
    const missing = /not a function/.test(failure.message) ? missingMethods(compilation, calls) : [];
    if (missing.length > 0) return `"${title}": There is no method ${missing[0]}(), which this test calls.`;
    const input = failure.input ? `\n  The smallest input on which it fails: ${failure.input}` : '';
    return `"${title}": ${failure.message}${input}`;
  });
  const more = failed.length > shown.length ? [`And ${failed.length - shown.length} more.`] : [];
  return {
    share: (counting - failed.length) / counting,
    message: [
      `${failed.length} of ${counted(counting, 'test')} ${failed.length === 1 ? 'fails' : 'fail'}.`,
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

function missingMethods({ outline }: Compilation, calls: readonly string[]): string[] {
  return calls.filter(
    (name) =>
      !COMMON_NAMES.has(name) &&
      !outline.classes.some(({ methods }) => methods.some((method) => method.name === name)),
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
