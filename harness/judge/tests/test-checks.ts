// Checks an instructor's test file before any student is graded by it.
import nodeAssert from 'node:assert';
import { relative } from 'node:path';
import { assert, Assertion } from 'chai';
import fc from 'fast-check';
import { distance } from 'fastest-levenshtein';
import { baseName, moduleKey } from '../../files/names';
import type { TestFile } from '../../files/submission';
import { MOST_TESTS } from './limits';
import { among, compileTests, moduleNameOf } from './test-files';
import { runTests } from './test-runner';

/**
 * Says, with the line, why a test file cannot be graded by, if it cannot.
 * @param known The files that the student's program is sure to have.
 * @param mayAskForMore Whether it may import a further file, if that is not just a letter or two from one of those.
 */
export async function problemWithTests(
  files: readonly TestFile[],
  known: readonly string[],
  mayAskForMore: boolean,
): Promise<string | undefined> {
  const where = ({ file, line } = { file: files[0].name, line: 1 }): string =>
    `${relative('.', files.find(({ name }) => name === file)?.path ?? file)}, line ${line}`;
  const isMisspelt = (key: string): boolean =>
    known.map(moduleKey).some((name) => distance(name, key) <= name.length / 4);
  const { modules, problems, locate } = compileTests(
    files,
    (specifier) =>
      among(known)(specifier) ??
      (mayAskForMore && !isMisspelt(moduleKey(specifier)) ? baseName(specifier) : undefined),
  );
  if (problems.length > 0) return `${where(problems[0])}: ${problems[0].message}`;
  const { failure, titles, toRun } = await runTests(
    modules,
    { files: [moduleNameOf(files[0])], target: 'anything', seed: 1 },
    { tests: [] },
  );
  if (failure) return `${where(locate(failure.stack ?? ''))}: the file does not load. ${failure.message}`;
  if (titles.length > MOST_TESTS) {
    return `${where()}: the file has more than the limit of ${MOST_TESTS} tests.`;
  }
  return toRun === 0
    ? `${where()}: the file has no tests. Each is an it('…', () => { … }), and a skipped one does not count.`
    : undefined;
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
  ]
    .concat([fc, fc.Arbitrary.prototype, Assertion.prototype, assert, nodeAssert])
    .flatMap((owner) => Object.getOwnPropertyNames(owner)),
);

/** The methods that a test calls, of those that are neither the libraries' nor the language's. */
export function ownMethods(calls: readonly string[]): string[] {
  return calls.filter((name) => !COMMON_NAMES.has(name));
}
