// Judges a student's tests by running them on our right and faulty implementations.
import { studentFiles, type Assignment } from '../../spec/assignment/assignment';
import { visibleStepMistakes } from '../../spec/own-tests/mistakes';
import { RIGHT_VARIANTS } from '../../spec/own-tests/stepping';
import { counted } from '../../spec/words';
import { baseName } from '../intake/names';
import type { SourceFile, Submission } from '../intake/submission';
import type { TestFailure } from '../sandbox/guest/tests/protocol';
import { testEngines } from '../sandbox/quickjs';
import type { TestsVerdict } from './instructor-tests';
import { compileTests, moduleNameOf } from './test-files';
import { MOST_TESTS, TestRunner, type Loading } from './test-runner';

/** Leaving a test out can make a later one fail, if that leant on it. */
const MOST_ROUNDS = 5;
const MOST_NAMED = 40;

export async function judgeOwnTests(
  assignment: Assignment,
  { tests: testFiles, files }: Submission,
  seed: number,
): Promise<TestsVerdict> {
  const { game, provided, plantedMistakes } = assignment;
  const mistakes = Object.entries({ ...visibleStepMistakes(game), ...plantedMistakes });
  if (testFiles.length === 0) {
    return {
      share: 0,
      message: 'There are no tests of your own. They go in test/, in files whose names end in .test.ts.',
    };
  }
  const ours = [...studentFiles(assignment), ...provided];
  const isImported = ({ name }: SourceFile): boolean =>
    !ours.includes(name) && testFiles.some(({ text }) => text.includes(baseName(name).replace(/\.ts$/, '')));
  const { modules, syntaxErrors } = compileTests([...testFiles, ...files.filter(isImported)], ours);
  const unnoticed = new Map(mistakes);
  const setAside: string[] = [];
  let counting = 0;
  for (const file of testFiles) {
    // One file that the engine cannot read must not keep the others from running.
    const runner = new TestRunner(
      testEngines(assignment, true),
      modules.filter(
        (module) =>
          module.file === moduleNameOf(file) ||
          !testFiles.some((other) => moduleNameOf(other) === module.file) ||
          file.text.includes('.test'),
      ),
    );
    const on = (variant: string): Loading => ({
      file: moduleNameOf(file),
      target: { kind: 'ours', game, variant },
      seed,
      shrinks: false,
    });
    const error = syntaxErrors.find((each) => each.file === file.name);
    const valid: Valid = error
      ? {
          tests: [],
          reasons: [
            `${file.name} was set aside, because of a syntax error on line ${error.line}: ${error.message}`,
          ],
        }
      : await validTests(runner, on, file.name);
    setAside.push(...valid.reasons);
    counting += valid.tests.length;
    for (const variant of valid.tests.length > 0 ? [...unnoticed.keys()] : []) {
      if (await notices(runner, on(variant), valid)) unnoticed.delete(variant);
    }
    runner.close();
  }
  const lines = [
    `Your tests notice ${mistakes.length - unnoticed.size} of our ${mistakes.length} faulty solutions. ${counted(counting, 'test')} counted.`,
    ...[...unnoticed.values()].map((mistake) => `None of your tests notices ${mistake}.`),
    ...setAside.slice(0, MOST_NAMED),
    ...(setAside.length > MOST_NAMED ? [`${setAside.length - MOST_NAMED} more were set aside.`] : []),
  ];
  return { share: 1 - unnoticed.size / mistakes.length, message: lines.join('\n') };
}

interface Valid {
  readonly tests: readonly number[];
  readonly reasons: readonly string[];
  /** Of all that the file declares on a right implementation. */
  readonly titles?: string;
}

function titlesOf(tests: readonly { title: string }[] = []): string {
  return tests.map(({ title }) => title).join('\n');
}

/** The tests that pass on every right implementation, when just those tests are run. */
async function validTests(
  runner: TestRunner,
  on: (variant: string) => Loading,
  file: string,
): Promise<Valid> {
  const reasons: string[] = [];
  let titles = '';
  let tests: number[] | undefined;
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const before = reasons.length;
    for (const variant of RIGHT_VARIANTS) {
      const { tests: declared = [], failure: unloaded } = await runner.load(on(variant));
      if (unloaded) {
        return {
          tests: [],
          reasons: [
            `${file} was set aside, because it does not load on a right solution: ${unloaded.message}`,
          ],
        };
      }
      titles = titlesOf(declared);
      const passing: number[] = [];
      for await (const { test, failure, isSkipped } of runner.run(
        on(variant),
        tests ?? [...declared.keys()].slice(0, MOST_TESTS),
      )) {
        if (failure || isSkipped) {
          reasons.push(
            `"${declared[test]?.title}" in ${file} was set aside, because ${whySetAside(failure)}`,
          );
        } else passing.push(test);
      }
      tests = passing;
    }
    if (reasons.length === before) return { tests: tests ?? [], reasons, titles };
  }
  return {
    tests: [],
    reasons: [...reasons, `The rest of ${file} was set aside, because its tests depend on each other.`],
  };
}

function whySetAside(failure: TestFailure | undefined): string {
  if (!failure) return 'it skips itself.';
  if (failure.isEndless) return 'it never ends.';
  return /^TypeError/.test(failure.message)
    ? `it needs more than the public signatures: ${failure.message}`
    : `it fails on a right solution: ${failure.message}`;
}

async function notices(runner: TestRunner, loading: Loading, { tests, titles }: Valid): Promise<boolean> {
  const loaded = await runner.load(loading);
  // Other titles mean that the body of a `describe` has thrown.
  if (loaded.failure ?? titlesOf(loaded.tests) !== titles) return true;
  for await (const { failure } of runner.run(loading, tests)) if (failure) return true;
  return false;
}
