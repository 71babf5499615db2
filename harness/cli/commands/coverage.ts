import { appendFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { GradingOptions } from '../../assignment/options';
import { judgingSettings } from '../../assignment/rubric';
import { readWork } from '../../course/intake/input';
import { withJudges } from '../../library/running';
import { reportCoverage } from '../../reports/coverage';
import { codeBlock, withCommandsOff } from '../../reports/github';
import { printable } from '../../reports/printable';
import { type Console, EXIT, runOptionsOf } from '../console';

export async function run(console: Console, dir: string, options: GradingOptions): Promise<number> {
  const { submission, rubric } = await readWork(dir, options);
  const reached = await withJudges(runOptionsOf(console), 1, (judges) =>
    judges.run('measureCoverage', submission, resolve(dir), judgingSettings(rubric)),
  );
  if ('syntaxError' in reached) {
    const text = printable(`Coverage cannot be measured until your code compiles.\n${reached.syntaxError}\n`);
    console.stdout.write(console.env.GITHUB_ACTIONS ? withCommandsOff(text) : text);
    return EXIT.failed;
  }
  const { spec, own } = await reportCoverage(dir, reached, submission.files);
  const remarks = reached.remarks.map((remark) => `${remark}\n`).join('');
  const text = printable(
    `What the grader's tests reached:\n${spec}\nWhat your own tests reached:\n${own}${remarks}`.replaceAll(
      '\r',
      '',
    ),
  );
  const { GITHUB_ACTIONS: inWorkflow, GITHUB_STEP_SUMMARY: summary } = console.env;
  if (summary) appendFileSync(summary, `## Coverage\n\n${codeBlock(text)}\n`);
  console.stdout.write(inWorkflow ? withCommandsOff(text) : text);
  console.stdout.write(`\nBoth together, line by line: ${join(dir, 'coverage', 'index.html')}\n`);
  return EXIT.ok;
}
