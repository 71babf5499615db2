import { appendFileSync } from 'node:fs';
import { relative, resolve, sep } from 'node:path';
import { InputError, messageOf } from '../../input-error';
import { assignmentNamed } from '../../intake/assignment';
import { readSubmission } from '../../intake/input';
import { watchSource } from '../../intake/watch';
import type { Lane } from '../../pool/lane';
import { githubLog, githubSummary } from '../../reports/github';
import { gradescopeRefusal, gradescopeReport } from '../../reports/gradescope';
import { json } from '../../reports/json';
import { junitReport } from '../../reports/junit';
import { printable } from '../../reports/printable';
import { textReport } from '../../reports/text';
import { checkCriterion, rubricFrom, type GradingOptions } from '../../rubric/options';
import { isLost, type Result } from '../../rubric/result';
import { scoreOf } from '../../rubric/rubric';
import { EXIT, terminalOf, unlessInterrupted, untilInterrupted, type Console } from '../console';
import type { FORMATS } from '../program';

interface Options extends GradingOptions {
  readonly format: (typeof FORMATS)[number];
  readonly only?: string;
  readonly watch?: boolean;
}

const CLEAR_SCREEN = '\u001b[2J\u001b[3J\u001b[H';

export async function run(console: Console, dir: string, options: Options): Promise<number> {
  const lane = console.startLane();
  const check = async (): Promise<number> => {
    const result = await resultFor(console, dir, options, lane);
    if (options.watch && console.stdout.isTTY) console.stdout.write(CLEAR_SCREEN);
    console.stdout.write(report(result, console, dir, options));
    return result.criteria.some(isLost) ? EXIT.failed : EXIT.ok;
  };
  const work = options.watch ? () => keepChecking(console, dir, check) : check;
  return (await unlessInterrupted(console, [lane], work)) ?? EXIT.interrupted;
}

async function resultFor(console: Console, dir: string, options: Options, lane: Lane): Promise<Result> {
  const submission = await readSubmission(dir, options.assignment).catch((error: unknown) => {
    if (options.format === 'gradescope' && error instanceof InputError) {
      console.stdout.write(gradescopeRefusal(error.message));
    }
    throw error;
  });
  const assignment = assignmentNamed(submission.assignment);
  checkCriterion('--only', options.only, assignment);
  const result = await lane.run('grade', submission, rubricFrom(options, assignment));
  if (options.only === undefined) return result;
  // A verdict takes the other mistakes into account, so all are judged even when one is shown.
  const criteria = result.criteria.filter(({ id }) => id === options.only);
  return { ...result, criteria, ...scoreOf(criteria, []) };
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

async function keepChecking(console: Console, dir: string, check: () => Promise<number>): Promise<number> {
  const waiting = (): void => void console.stderr.write('\nWatching for changes. Press Ctrl+C to stop.\n');
  const complain = (error: unknown): void =>
    void (console.interrupted.aborted || console.stderr.write(`${printable(messageOf(error))}\n`));
  const stop = await watchSource(dir, () => check().catch(complain).then(waiting));
  try {
    await Promise.race([check().then(waiting), untilInterrupted(console)]);
    await untilInterrupted(console);
    return EXIT.ok;
  } finally {
    await stop();
  }
}
