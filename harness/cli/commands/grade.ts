import { mkdtempSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { gradeClass } from '../../class/grade-class';
import { filesOf, outputOf, type ClassOutput } from '../../class/output';
import { replaceOutput } from '../../class/output-folder';
import { planClass, type ClassOptions, type Plan } from '../../class/plan';
import { fileProblem } from '../../input-error';
import { openInput } from '../../intake/input';
import { readRoster } from '../../intake/roster';
import { classSummary } from '../../reports/class-summary';
import type { StudentResult } from '../../rubric/result';
import { EXIT, unlessInterrupted, type Console } from '../console';
import { showProgress } from '../progress';

interface Options extends ClassOptions {
  readonly jobs?: number;
}

export async function run(console: Console, path: string, options: Options): Promise<number> {
  const { out, jobs = availableParallelism() } = options;
  const input = await openInput(path, resolve(out));
  try {
    const plan = await planClass(await readRoster(input.entries, path), path, options);
    const graded = await gradeWithProgress(console, plan, jobs);
    if (graded) return report(console, out, outputOf(plan, graded));
    console.stderr.write(
      `Interrupted. Nothing in ${out} was changed; run the same command again to grade the class.\n`,
    );
    return EXIT.interrupted;
  } finally {
    input.close();
  }
}

function gradeWithProgress(console: Console, plan: Plan, jobs: number): Promise<StudentResult[] | undefined> {
  const { length } = plan.roster.students;
  const lanes = Array.from({ length: Math.min(jobs, length) }, () => console.startLane());
  const { advance, stop } = showProgress(console, length);
  return unlessInterrupted(console, lanes, () => gradeClass(plan, lanes, advance)).finally(stop);
}

function report({ stdout, stderr }: Console, out: string, output: ClassOutput): number {
  try {
    replaceOutput(out, filesOf(output), output.obsolete);
  } catch (error) {
    stderr.write(`Cannot write to ${out}: ${fileProblem(error)}. What was there is unchanged. `);
    stderr.write(`${rescue(output)}\n`);
    return EXIT.graderFault;
  }
  const { result } = output;
  stdout.write(classSummary(result, out));
  return result.students.some(({ notGraded }) => notGraded?.cause === 'grader') ? EXIT.graderFault : EXIT.ok;
}

/** Saves the grades somewhere else rather than lose them, and says what to do next. */
function rescue(output: ClassOutput): string {
  try {
    const folder = mkdtempSync(join(tmpdir(), 'lifegrade-grades-'));
    replaceOutput(folder, filesOf(output));
    return `This run's grades are in ${folder} instead: copy them from there, or mend the folder and grade again.`;
  } catch {
    return 'Mend that, or choose another folder with --out, and grade again.';
  }
}
