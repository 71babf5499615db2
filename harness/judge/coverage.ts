// Runs the rubric's tests and the student's own tests, in the sandbox, on code that has istanbul's counters.
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import type { FileCoverageData } from 'istanbul-lib-coverage';
import type * as Istanbul from 'istanbul-lib-instrument';
import type { JudgingSettings } from '../assignment/assignment';
import type { Submission } from '../files/submission';
import { type Compilation, compile, withScripts } from './compile/compile';
import { withHelpers } from './own-tests';
import { runnable } from './runnable';
import { among, compileTests, moduleNameOf } from './tests/test-files';
import { runTests } from './tests/test-runner';
import { Work } from './work';

type SourceMap = NonNullable<Parameters<Istanbul.Instrumenter['instrumentSync']>[2]>;

export interface Reached {
  readonly spec: readonly FileCoverageData[];
  readonly own: readonly FileCoverageData[];
  /** What is wrong with the student's own tests, if anything. */
  readonly remarks: readonly string[];
}

export async function measureCoverage(
  submission: Submission,
  project: string,
  settings: JudgingSettings,
): Promise<Reached | { syntaxError: string }> {
  // It brings Babel with it, so it is kept out of the worker's bundle.
  const { createInstrumenter } = createRequire(__filename)('istanbul-lib-instrument') as typeof Istanbul;
  const instrumenter = createInstrumenter({ esModules: false });
  const unreached: FileCoverageData[] = [];
  const original = await runnable(settings, compile(settings.assignment, submission.files));
  let isUnreadable = original.problems.some(({ kind }) => kind === 'syntax');
  const compilation = withScripts(original, ({ file: name, javaScript, map }) => {
    const file = submission.files.find((each) => each.name === name && each.path !== '');
    if (!file) return javaScript;
    const path = resolve(project, file.path);
    try {
      const counted = instrumenter.instrumentSync(
        javaScript,
        path,
        map === undefined ? undefined : { ...(JSON.parse(map) as SourceMap), sources: [path] },
      );
      unreached.push(JSON.parse(JSON.stringify(instrumenter.lastFileCoverage())) as FileCoverageData);
      return counted;
    } catch {
      // Some type errors, such as two constructors, also give JavaScript that cannot be read.
      isUnreadable = true;
      return javaScript;
    }
  });
  if (isUnreadable) {
    const [{ file, line, message }] = [
      ...original.advice,
      ...original.problems.map((each) => ({ ...each, message: each.text })),
    ];
    return { syntaxError: `${file}, line ${line}: ${message}` };
  }
  const [work, reached] = [new Work(settings, compilation), [] as unknown[]];
  for (const criterion of settings.criteria.filter(({ files }) => files)) {
    await work.run(criterion, { endsAtFailure: false, onCoverage: (counts) => reached.push(counts) });
  }
  const spec = withCounts(unreached, reached);
  const { counts, remarks } = await runOwnTests(submission, compilation);
  return { spec, own: withCounts(unreached, counts), remarks };
}

async function runOwnTests(
  submission: Submission,
  { program }: Compilation,
): Promise<{ counts: unknown[]; remarks: string[] }> {
  const [counts, remarks] = [[] as unknown[], new Set(submission.testNotes?.map(({ message }) => message))];
  const underTest = program.modules.map(({ file }) => file);
  for (const test of submission.tests) {
    const { modules, problems } = compileTests(withHelpers(test, submission, underTest), among(underTest));
    for (const { file, line, message } of problems) {
      remarks.add(`${test.name} was not run. ${file}, line ${line}: ${message}`);
    }
    if (problems.length > 0) continue;
    const loading = {
      files: [moduleNameOf(test)],
      target: 'student' as const,
      seed: 1,
    };
    const found = await runTests([...program.modules, ...modules], loading, {
      onCoverage: (each) => counts.push(each),
    });
    if (found.failure ?? found.strayFailure ?? found.outcomes.some(({ failure }) => failure)) {
      remarks.add('Some of your own tests fail. "npm run test:own" shows which.');
    }
  }
  return { counts, remarks: [...remarks] };
}

/** Student code can write to the counters, so nothing but numbers is taken from them. */
function withCounts(files: readonly FileCoverageData[], runs: readonly unknown[]): FileCoverageData[] {
  const counters = runs.map((each) => Object(each) as Partial<Record<string, Partial<FileCoverageData>>>);
  return files.map((file) => {
    const sum = (count: (own?: Partial<FileCoverageData>) => unknown): number =>
      counters
        .map((each) => count(each[file.path]))
        .reduce<number>((all, each) => all + (typeof each === 'number' ? each : 0), 0);
    const summed = (kind: 's' | 'f'): Record<string, number> =>
      Object.fromEntries(Object.keys(file[kind]).map((key) => [key, sum((own) => own?.[kind]?.[key])]));
    const branches = Object.entries(file.b).map(
      ([key, ways]) => [key, ways.map((_, way) => sum((own) => own?.b?.[key]?.[way]))] as const,
    );
    return { ...file, s: summed('s'), f: summed('f'), b: Object.fromEntries(branches) };
  });
}
