// Judges a student's tests by running them on right and faulty solutions.
import { posix } from 'node:path';
import {
  type Assignment,
  isInJavaScript,
  type JudgingSettings,
  type Solutions,
  withMistake,
} from '../assignment/assignment';
import { plantedSolutions } from '../built-ins';
import { specifiersIn, syntaxOfTest } from '../files/imports';
import { baseName, moduleKey, stemOf } from '../files/names';
import type { SourceFile, Submission, TestFile } from '../files/submission';
import { counted } from '../words';
import { compile } from './compile/compile';
import type { Module } from './compile/program';
import { starterOf } from './compile/signatures';
import { MOST_TESTS } from './tests/limits';
import type { Loading } from './tests/protocol';
import type { FileOutcome, TestOutcome } from './tests/run-record';
import { ownMethods } from './tests/test-checks';
import { among, compileTests, moduleNameOf } from './tests/test-files';
import { runTests, type TestRunOptions } from './tests/test-runner';
import type { Verdict } from './verdict';

/** Leaving a test out can make a later one fail, if that leant on it. */
const MOST_ROUNDS = 5;
const MOST_NAMED = 40;

/** A solution that the student's tests are run on. */
interface Solution extends Pick<Loading, 'substitution'> {
  readonly modules: readonly Module[];
}

type RunOn = (on: Solution, options: TestRunOptions) => Promise<FileOutcome>;

export async function judgeOwnTests(
  settings: JudgingSettings,
  submission: Submission,
  solutions?: Solutions,
): Promise<Verdict> {
  const { assignment, seed, variant } = settings;
  if (submission.tests.length === 0) {
    return {
      status: 'fail',
      share: 0,
      message: `There are no tests of your own. They go in test/, in files whose names end in .test.${isInJavaScript(assignment) ? 'js' : 'ts'}.`,
    };
  }
  const { right, faulty } = solutions ? instructorsSolutions(assignment, solutions) : ourSolutions(settings);
  const underTest = solutions
    ? [...solutions.right.map(({ name }) => name), ...assignment.provided]
    : assignment.starter.map(({ name }) => name);
  const unnoticed = new Set(faulty);
  const remarks: string[] = [];
  let counting = 0;
  for (const test of submission.tests) {
    // Each file is run by itself, so that one that does not load keeps no other from running.
    const {
      modules,
      problems: [problem],
    } = compileTests(withHelpers(test, submission, underTest), among(underTest));
    const loading = {
      files: [moduleNameOf(test)],
      seed,
      variant,
      isForgiving: true,
      target: 'secret' as const,
      shrinks: false,
    };
    const run: RunOn = (on, options) =>
      runTests([...on.modules, ...modules], { ...loading, substitution: on.substitution }, options);
    if (problem) {
      const place = `line ${problem.line}${problem.file === test.name ? '' : ` of ${problem.file}`}`;
      remarks.push(
        `${test.name} was set aside, because of ${problem.isSyntax ? 'a syntax error on ' : ''}${place}: ${problem.message}`,
      );
      continue;
    }
    const { tests, titles, reasons } = await validTests(run, right, test.name, assignment);
    remarks.push(...reasons);
    counting += tests.length;
    for (const each of tests.length > 0 ? [...unnoticed] : []) {
      const found = await run(each, { tests, endsAtFailure: true });
      // Other titles mean that the body of a `describe` has thrown.
      const isNoticed =
        found.failure ??
        found.strayFailure ??
        (String(found.titles) !== titles || found.outcomes.some(({ failure }) => failure));
      if (isNoticed) unnoticed.delete(each);
    }
  }
  const lines = [
    `Your tests notice ${faulty.length - unnoticed.size} of our ${faulty.length} faulty solutions. ${counted(counting, 'test')} counted.`,
    ...remarks.slice(0, MOST_NAMED).map((remark) => `- ${remark}`),
    ...(remarks.length > MOST_NAMED ? [`${remarks.length - MOST_NAMED} more were set aside.`] : []),
    ...[...unnoticed].map(({ is }) => `- None of your tests notices ${is}.`),
  ];
  return {
    status: unnoticed.size === 0 ? 'pass' : 'fail',
    share: 1 - unnoticed.size / faulty.length,
    message: lines.join('\n'),
  };
}

interface Compared {
  readonly right: readonly Solution[];
  readonly faulty: readonly (Solution & { readonly is: string })[];
}

function ourSolutions(settings: JudgingSettings): Compared {
  const { right, faulty } = plantedSolutions(settings);
  return {
    right: right.map((substitution) => ({ substitution, modules: [] })),
    faulty: faulty.map((each) => ({ ...each, modules: [] })),
  };
}

/** A class is graded by one set of solutions, which is compiled once. */
let lastCompiled: { key: string; compared: Compared } | undefined;

function instructorsSolutions(assignment: Assignment, solutions: Solutions): Compared {
  const { right, mistakes } = solutions;
  const key = JSON.stringify([assignment.id, right, mistakes]);
  const solution = (own: readonly SourceFile[]): Solution => ({
    modules: compile(assignment, withMistake(solutions, own)).program.modules,
  });
  if (lastCompiled?.key !== key) {
    lastCompiled = {
      key,
      compared: {
        right: [solution([])],
        faulty: mistakes.map(({ is, files }) => ({ ...solution(files), is })),
      },
    };
  }
  return lastCompiled.compared;
}

/**
 * A test file, and the student's other files that it imports. An LMS may have flattened the folders, so a file is
 * known by its name where its path leads nowhere.
 * @param underTest The names of the files that are not helpers, but what is tested.
 */
export function withHelpers(
  test: SourceFile,
  { tests, files }: Submission,
  underTest: readonly string[],
): TestFile[] {
  const helpers = [...tests, ...files.filter(({ name }) => !underTest.includes(name))];
  const found = new Map<SourceFile, Record<string, string>>([[test, {}]]);
  for (const [file, imports] of found) {
    for (const { text } of specifiersIn(syntaxOfTest(file.text)).filter((each) =>
      each.text.startsWith('.'),
    )) {
      const path = posix.join(posix.dirname(file.path), stemOf(text));
      const helper =
        helpers.find((each) => stemOf(each.path) === path) ??
        (among(underTest)(text)
          ? undefined
          : helpers.find(({ name }) => moduleKey(name) === moduleKey(baseName(path))));
      if (!helper) continue;
      imports[text] = helper.name;
      if (!found.has(helper)) found.set(helper, {});
    }
  }
  return [...found].map(([file, imports]) => ({ ...file, imports }));
}

/** The tests that pass on every right solution, when just those tests are run. */
async function validTests(
  run: RunOn,
  right: readonly Solution[],
  file: string,
  assignment: Assignment,
): Promise<{ tests: readonly number[]; reasons: readonly string[]; titles?: string }> {
  const reasons = new Set<string>();
  const none = (reason: string): { tests: []; reasons: string[] } => ({
    tests: [],
    reasons: [...reasons, reason],
  });
  let tests: number[] | undefined;
  for (let round = 0; round < MOST_ROUNDS; round++) {
    let [hasLost, titles] = [false, ''];
    for (const solution of right) {
      const found = await run(solution, { tests });
      if (found.failure) {
        return none(
          `${file} was set aside, because it does not load on a right solution: ${found.failure.message}`,
        );
      }
      if (found.hasOnly) reasons.add(`${file} has ".only" in it, so mocha runs none of its other tests.`);
      if (found.titles.length > MOST_TESTS) {
        reasons.add(`Only the first ${MOST_TESTS} tests of ${file} were run, which is the limit.`);
      }
      const failed = found.outcomes.filter(({ failure }) => failure);
      if (found.strayFailure && failed.length === 0) {
        return none(
          `${file} was set aside, because it fails on a right solution. ${found.strayFailure.message}`,
        );
      }
      for (const each of failed) {
        reasons.add(`"${each.title}" in ${file} was set aside, because ${whySetAside(each, assignment)}`);
      }
      tests = found.outcomes.filter(({ state }) => state === 'passed').map(({ test }) => test);
      [hasLost, titles] = [hasLost || failed.length > 0, String(found.titles)];
    }
    if (!hasLost) return { tests: tests ?? [], reasons: [...reasons], titles };
  }
  return none(`The rest of ${file} was set aside, because its tests depend on each other.`);
}

function whySetAside({ failure, calls }: TestOutcome, assignment: Assignment): string {
  const { message = '', fault, comparesObjectsOf } = failure ?? {};
  if (fault?.kind === 'endless' || fault?.kind === 'out-of-memory') return 'it never ends.';
  const signatures = starterOf(assignment).usages.flatMap((each) => each.signatures);
  if (comparesObjectsOf) {
    const reader = signatures.find(({ name, owner }) => owner && /^(get|is)[A-Z]/.test(name));
    return `it compares two whole ${comparesObjectsOf} objects, and what is inside them is each solution's own affair. Compare what ${reader ? `${reader.name}() gives` : 'their methods give'} for each.`;
  }
  const unknown = ownMethods(calls).find((name) => !signatures.some((each) => each.name === name));
  if (unknown && /not a function/.test(message)) {
    return `it calls ${unknown}(), which is not in the template, so our solutions do not have it. Use only the template's public methods.`;
  }
  return /^TypeError/.test(message)
    ? `it needs more than the public signatures: ${message}`
    : `it fails on a right solution: ${message}`;
}
