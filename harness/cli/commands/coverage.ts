import { appendFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { reportCoverage, type CoverageReport } from '../../coverage/report';
import { toolPath } from '../../coverage/tools';
import { assignmentNamed } from '../../intake/assignment';
import { readSubmission } from '../../intake/input';
import { withJudges } from '../../library/running';
import { codeBlock, withCommandsOff } from '../../reports/github';
import { printable } from '../../reports/printable';
import { assignmentIdFrom, rubricFrom, type GradingOptions } from '../../score/options';
import { EXIT, runOptionsOf, type Console } from '../console';

export async function run(console: Console, dir: string, options: GradingOptions): Promise<number> {
  const submission = await readSubmission(dir, assignmentIdFrom(options));
  const { game } = rubricFrom(options, assignmentNamed(submission.assignment));
  for (const tool of ['nyc/bin/nyc.js', 'istanbul-lib-instrument']) toolPath(dir, tool);
  const reached = await withJudges(runOptionsOf(console), 1, (judges) =>
    judges.run('specCoverage', submission, resolve(dir), game),
  );

  if ('syntaxError' in reached) {
    const text = printable(`Coverage cannot be measured until your code compiles.\n${reached.syntaxError}\n`);
    console.stdout.write(console.env.GITHUB_ACTIONS ? withCommandsOff(text) : text);
    return EXIT.failed;
  }
  const { counts } = reached;
  const counted = Object.keys(JSON.parse(counts) as object);
  const paths = submission.files
    .map(({ path }) => path)
    .filter((path) => counted.includes(resolve(dir, path)));
  const text = coverageText(reportCoverage(dir, counts, paths));
  const { GITHUB_ACTIONS: inWorkflow, GITHUB_STEP_SUMMARY: summary } = console.env;
  if (summary) appendFileSync(summary, `## Coverage\n\n${codeBlock(text)}\n`);
  console.stdout.write(inWorkflow ? withCommandsOff(text) : text);
  console.stdout.write(`\nBoth together, line by line: ${join(dir, 'coverage', 'index.html')}\n`);
  return EXIT.ok;
}

function coverageText({ spec, own, ownTestsPass }: CoverageReport): string {
  const failing = ownTestsPass ? '' : 'Some of your own tests fail. "npm run test:own" shows which.\n';
  const text = `What the spec reached:\n${spec}\nWhat your own tests reached:\n${own}${failing}`;
  return printable(text.replaceAll('\r', ''));
}
