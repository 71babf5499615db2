// Runs the same files in the sandbox and under real mocha, and holds each test to the same outcome.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { builtInRubric } from '../../built-ins';
import { BOARD, fileOf, textOf } from '../../dev/testing/files';
import { PACKAGE_ROOT } from '../../package';
import { compile } from '../compile/compile';
import { Work } from '../work';

const CASES = join(PACKAGE_ROOT, 'reference', 'cases', 'mocha');

/** A test that mocha never came to has failed, and so has one that it reports as both passed and failed. */
function underMocha(file: string, titles: readonly string[]) {
  const report = fileOf('report.json', '');
  const flags = [
    '--no-config',
    '--no-forbid-only',
    '--require',
    'ts-node/register',
    '--reporter',
    'json',
    '--reporter-option',
    `output=${report}`,
  ];
  spawnSync(process.execPath, [require.resolve('mocha/bin/mocha.js'), ...flags, file], {
    cwd: PACKAGE_ROOT,
    env: {
      ...process.env,
      TS_NODE_COMPILER_OPTIONS: '{ "module": "commonjs", "moduleResolution": "bundler" }',
    },
  });
  const { passes, failures, pending } = JSON.parse(textOf(report));
  const states = new Map(titles.map((title) => [title, 'failed']));
  for (const [state, tests] of Object.entries({ passed: passes, skipped: pending, failed: failures })) {
    for (const { title, fullTitle } of tests) {
      if (!/^"\w+ (all|each)" hook/.test(title)) states.set(fullTitle.trim(), state);
    }
  }
  return { states: Object.fromEntries(states), hasFailed: failures.length > 0 };
}

describe('a test file in the sandbox', () => {
  const work = {
    ...BOARD,
    'Cell.ts': `import './Shelf';\n${BOARD['Cell.ts']}`,
    'Shelf.ts': textOf(CASES, 'src', 'Shelf.ts'),
  };
  for (const name of readdirSync(join(CASES, 'checks'))) {
    it(`has the outcomes that mocha and Node give: ${name}`, async () => {
      const path = join(CASES, 'checks', name);
      const compilation = compile(
        builtInRubric('life-board').assignment,
        Object.entries(work).map(([file, text]) => ({ name: file, path: file, text })),
      );
      const criterion = {
        id: 'a',
        title: '',
        stage: 1,
        kind: 'tests' as const,
        isAdded: true,
        files: [{ name, path, text: textOf(path), imports: {} }],
      };
      const { outcomes, failure, strayFailure } = await new Work(
        builtInRubric('life-board'),
        compilation,
      ).outcomeOf(criterion, {});
      expect(failure, JSON.stringify(failure)).to.equal(undefined);
      const states = Object.fromEntries(
        outcomes.map(({ title, state }) => [title.replaceAll(' › ', ' '), state]),
      );
      const hasFailed = Boolean(strayFailure) || outcomes.some((each) => each.failure);
      expect({ states, hasFailed }).to.deep.equal(underMocha(path, Object.keys(states)));
    });
  }
});
