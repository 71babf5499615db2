import { grade, type GradeOptions } from '../../library/grade';
import { classSummary } from '../../reports/class-summary';
import { type Console, EXIT, runOptionsOf } from '../console';
import { progressBar } from '../progress';

export async function run(
  console: Console,
  input: readonly string[],
  options: GradeOptions & { readonly out: string },
): Promise<number> {
  const { out } = options;
  const { show, stop } = progressBar(console);
  try {
    const result = await grade(input, { ...options, ...runOptionsOf(console), onProgress: show }).finally(
      stop,
    );
    console.stdout.write(classSummary(result, out));
    return result.students.some(({ notGraded }) => notGraded?.cause === 'grader')
      ? EXIT.graderFault
      : EXIT.ok;
  } catch (error) {
    if (error === console.interrupted.reason) {
      console.stderr.write(
        `Interrupted. Nothing in ${out} was changed; run the same command again to grade the class.\n`,
      );
    }
    throw error;
  }
}
