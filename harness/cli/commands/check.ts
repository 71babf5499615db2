import { appendFileSync } from 'node:fs';
import { relative, resolve, sep } from 'node:path';
import { NothingToGrade } from '../../course/intake/input';
import { watchSource } from '../../files/watch';
import { messageOf } from '../../input-error';
import { check, type CheckOptions } from '../../library/check';
import { keptOpen, whenAborted, withJudges } from '../../library/running';
import { githubLog, githubSummary } from '../../reports/github';
import { gradescopeRefusal, gradescopeReport } from '../../reports/gradescope';
import { json } from '../../reports/json';
import { junitReport } from '../../reports/junit';
import { printable } from '../../reports/printable';
import { textReport } from '../../reports/text';
import { isLost, type Result } from '../../result';
import { type Console, EXIT, type FORMATS, runOptionsOf, terminalOf } from '../console';

interface Options extends CheckOptions {
  readonly format: (typeof FORMATS)[number];
  readonly watch?: boolean;
}

const CLEAR_SCREEN = '\u001b[2J\u001b[3J\u001b[H';

export async function run(console: Console, dir: string, options: Options): Promise<number> {
  const running = runOptionsOf(console);
  if (!options.watch) return checkOnce(console, dir, { ...options, ...running });
  return withJudges(running, 1, (judges) =>
    keepChecking(console, dir, () => checkOnce(console, dir, { ...options, startJudges: keptOpen(judges) })),
  );
}

async function checkOnce(console: Console, dir: string, options: Options): Promise<number> {
  const result = await check(dir, options).catch((error: unknown) => {
    if (options.format === 'gradescope' && error instanceof NothingToGrade) {
      console.stdout.write(gradescopeRefusal(error.message));
    }
    throw error;
  });
  if (options.watch && console.stdout.isTTY) console.stdout.write(CLEAR_SCREEN);
  console.stdout.write(report(result, console, dir, options));
  const costsPoints =
    result.gate !== undefined || result.criteria.some((each) => isLost(each) && each.maxPoints > 0);
  return costsPoints ? EXIT.failed : EXIT.ok;
}

function report(result: Result, console: Console, dir: string, options: Options): string {
  switch (options.format) {
    case 'text':
      return textReport(result, terminalOf(console, dir, options));
    case 'json':
      return json(result);
    case 'junit':
      return junitReport(result);
    case 'gradescope':
      return gradescopeReport(result);
    case 'github': {
      const { GITHUB_STEP_SUMMARY: summary, GITHUB_WORKSPACE: repository = '.' } = console.env;
      if (summary) appendFileSync(summary, githubSummary(result));
      const folder = relative(resolve(repository), resolve(dir)).replaceAll(sep, '/');
      return githubLog(result, folder.startsWith('..') ? '' : folder);
    }
  }
}

async function keepChecking(
  console: Console,
  dir: string,
  checkAgain: () => Promise<number>,
): Promise<number> {
  const waiting = (): void => void console.stderr.write('\nWatching for changes. Press Ctrl+C to stop.\n');
  const complain = (error: unknown): void =>
    void (console.interrupted.aborted || console.stderr.write(`${printable(messageOf(error))}\n`));
  const { stop, failure } = await watchSource(dir, () => checkAgain().catch(complain).then(waiting));
  try {
    await Promise.race([checkAgain().then(waiting), whenAborted(console.interrupted)]);
    await Promise.race([whenAborted(console.interrupted), failure]);
    return EXIT.ok;
  } finally {
    await stop();
  }
}
