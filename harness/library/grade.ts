import { availableParallelism } from 'node:os';
import { gradeClass } from '../class/grade-class';
import { outputOf, writeOutput } from '../class/output';
import { planClass, type ClassOptions } from '../class/plan';
import { openInput } from '../intake/input';
import { readRoster } from '../intake/roster';
import type { ClassResult } from '../score/result';
import { withJudges, type RunOptions } from './running';

export interface GradeOptions extends ClassOptions, RunOptions {
  /** How many to grade at once. The default is one for each core. */
  readonly jobs?: number;
  /** Is called before the first submission, and after each. */
  readonly onProgress?: (graded: number, total: number) => void;
}

/**
 * Grades a class, and gives the record of `results.json`. It writes files only if `out` is given.
 * @param input An LMS's download, zipped or not, or a folder with one folder for each student.
 * @throws {InputError} If an option or a file is wrong. Nothing has then been graded.
 */
export async function grade(input: string, options: GradeOptions = {}): Promise<ClassResult> {
  const { out, jobs = availableParallelism(), onProgress } = options;
  const opened = await openInput(input, out);
  try {
    const plan = await planClass(await readRoster(opened.entries, input), input, options);
    const total = plan.roster.students.length;
    const count = Math.min(jobs, total);
    let graded = 0;
    onProgress?.(graded, total);
    const students = await withJudges(options, count, (judges) =>
      gradeClass(plan, judges, count, () => onProgress?.(++graded, total)),
    );
    const output = outputOf(plan, students);
    if (out !== undefined) writeOutput(out, output);
    return output.result;
  } finally {
    opened.close();
  }
}
