// Runs an assignment's tests on one of our own examples under real mocha. It is no sandbox: never give it a student's work.
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import ts from 'typescript';
import type { Rubric } from '../../assignment/assignment';
import type { Submission } from '../../files/submission';
import { compile } from '../../judge/compile/compile';
import { runnable } from '../../judge/runnable';
import { Work } from '../../judge/work';
import { PACKAGE_ROOT } from '../../package';

/** Each file gets a mocha and a program of its own, as it does in the sandbox. */
const RUNNER = `
const [root, ...files] = process.argv.slice(1);
const fc = require('fast-check'), { Mocha = require('mocha') } = require('mocha');
(async () => {
  for (const file of files) {
    for (const path of Object.keys(require.cache)) if (path.startsWith(root)) delete require.cache[path];
    fc.configureGlobal({ seed: 1 });
    const passed = [];
    try {
      const mocha = new Mocha({ reporter: function () {} }).addFile(file);
      await new Promise((done) => mocha.run(done).on('pass', (test) => passed.push(test.titlePath().filter(Boolean).join(' › '))));
    } catch {}
    require('node:fs').writeSync(3, JSON.stringify(passed) + '\\n');
  }
})();`;

/** A file that never ends under mocha has no outcomes to compare, and nor have those after it. */
export async function comparedWithMocha(
  rubric: Rubric,
  submission: Submission,
): Promise<{ tests: number; differing: string[] }> {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'lifegrade-mocha-')));
  const write = (path: string, text: string): string => {
    const file = join(root, path.replace(/\.ts$/, '.js'));
    mkdirSync(dirname(file), { recursive: true });
    const { outputText, diagnostics = [] } = ts.transpileModule(text, {
      reportDiagnostics: true,
      compilerOptions: { module: ts.ModuleKind.CommonJS, target: ts.ScriptTarget.ES2022 },
    });
    writeFileSync(
      file,
      diagnostics.length > 0
        ? 'throw new SyntaxError();'
        : path.endsWith('.ts') || /^(import|export)\b/m.test(text)
          ? outputText
          : text,
    );
    return file;
  };
  try {
    symlinkSync(join(PACKAGE_ROOT, 'node_modules'), join(root, 'node_modules'), 'junction');
    const { assignment } = rubric;
    for (const { name, text } of [
      ...submission.files,
      ...assignment.starter.filter((file) => assignment.provided.includes(file.name)),
    ]) {
      write(`src/${name}`, text);
    }
    const criteria = rubric.criteria.filter(({ files }) => files);
    const entries = criteria.map(
      ({ files = [] }) => files.map(({ name, text }) => write(`checks/${name}`, text))[0],
    );
    const { output } = spawnSync(process.execPath, ['-e', RUNNER, root, ...entries], {
      cwd: root,
      timeout: 10_000,
      encoding: 'utf8',
      stdio: ['ignore', 'ignore', 'ignore', 'pipe'],
    });

    const work = new Work(rubric, await runnable(rubric, compile(assignment, submission.files)));
    const found = { tests: 0, differing: [] as string[] };
    for (const [index, line] of String(output[3]).split('\n').filter(Boolean).entries()) {
      const passed = JSON.parse(line) as string[];
      const { outcomes } = await work.outcomeOf(criteria[index], {});
      const titles = new Set([...passed, ...outcomes.map(({ title }) => title)]);
      found.tests += titles.size;
      found.differing.push(
        ...[...titles].filter(
          (title) =>
            passed.includes(title) !==
            outcomes.some((each) => each.title === title && each.state === 'passed'),
        ),
      );
    }
    return found;
  } finally {
    rmSync(root, { recursive: true, force: true });
  }
}
