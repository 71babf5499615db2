import { mkdtempSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join, resolve, sep } from 'node:path';
import type { Assignment } from '../../../spec/assignment';
import { changesSince, readEarlierResults } from '../../class/earlier-results';
import { assignmentOfClass, gradeClass } from '../../class/grade-class';
import { prepareOutput, replaceOutput } from '../../class/output-folder';
import { OUTPUT_NAMES, outputsOf } from '../../class/outputs';
import { fillGradebook, readGradebook } from '../../gradebook/gradebook';
import { fileProblem, InputError } from '../../input-error';
import { assignmentNamed } from '../../intake/assignment';
import { openInput, readNamedFile } from '../../intake/input';
import { readRoster, type Roster } from '../../intake/roster';
import { MANIFEST } from '../../package';
import { classSummary } from '../../reports/class-summary';
import { applyOverrides, readOverrides } from '../../rubric/overrides';
import { FORMAT_VERSION, type ClassResult } from '../../rubric/result';
import { gatesOf, total, type Rubric } from '../../rubric/rubric';
import { EXIT, unlessInterrupted, type Console } from '../console';
import { rubricFrom, type RubricOptions } from '../options';
import { showProgress } from '../progress';

interface Options extends RubricOptions {
  readonly assignment?: string;
  readonly out: string;
  readonly overrides?: string;
  readonly gradebook?: string;
  readonly column?: string;
  readonly jobs?: number;
}

export async function run(console: Console, path: string, options: Options): Promise<number> {
  const input = await openInput(path, resolve(options.out));
  try {
    return await gradeRoster(console, await readRoster(input.entries, path), path, options);
  } finally {
    input.close();
  }
}

async function gradeRoster(
  console: Console,
  roster: Roster,
  path: string,
  options: Options,
): Promise<number> {
  // Everything that the instructor gave is read first, so that a mistake in it costs no wait.
  const { out, jobs = availableParallelism() } = options;
  const assignment = options.assignment
    ? assignmentNamed(options.assignment)
    : await assignmentOfClass(roster.students);
  const rubric = rubricFrom(options, assignment);
  const overrides =
    options.overrides === undefined
      ? []
      : readOverrides(
          readNamedFile(options.overrides, 'overrides file'),
          options.overrides,
          roster.students,
          rubric,
        );
  if (options.column !== undefined && options.gradebook === undefined)
    throw new InputError('--column needs --gradebook, the export that has the column.');
  const gradebook =
    options.gradebook === undefined
      ? undefined
      : readGradebook(readNamedFile(options.gradebook, 'gradebook'), options.gradebook, options.column);
  const outputs = [...OUTPUT_NAMES, ...(gradebook ? [gradebook.fileName] : [])];
  refuseToReplace([path, options.rubric, options.overrides, options.gradebook], out, outputs);
  prepareOutput(out);
  const earlier = readEarlierResults(out, assignment.id, outputs);

  const lanes = Array.from({ length: Math.min(jobs, roster.students.length) }, () => console.startLane());
  const progress = showProgress(console, roster.students.length);
  const code = await unlessInterrupted(console, lanes, async () => {
    const graded = await gradeClass(roster.students, {
      assignment,
      rubric,
      lanes,
      onGraded: progress.advance,
    });
    progress.stop();
    const students = graded.map((student) => applyOverrides(student, overrides, gatesOf(assignment, rubric)));
    const filled = gradebook && fillGradebook(gradebook, students, roster.source);
    const result = {
      ...headOf(assignment, rubric, roster),
      changes: changesSince(earlier, students),
      gradebook: filled?.report,
      students,
    };
    // A filled gradebook from the last run would no longer agree with the results beside it.
    const stale =
      earlier?.gradebook && !outputs.includes(earlier.gradebook.file) ? [earlier.gradebook.file] : [];
    if (!save(console, out, result, filled?.bytes, stale)) return EXIT.graderFault;
    console.stdout.write(classSummary(result, out));
    return students.some(({ notGraded }) => notGraded?.cause === 'grader') ? EXIT.graderFault : EXIT.ok;
  }).finally(progress.stop);
  if (code === EXIT.interrupted)
    console.stderr.write(
      `Interrupted. Nothing in ${out} was changed; run the same command again to grade the class.\n`,
    );
  return code;
}

function refuseToReplace(
  inputs: readonly (string | undefined)[],
  out: string,
  outputs: readonly string[],
): void {
  const isReplaced = (input: string): boolean =>
    outputs.some((name) => (resolve(input) + sep).startsWith(resolve(out, name) + sep));
  const input = inputs.find((each) => each !== undefined && isReplaced(each));
  if (input)
    throw new InputError(
      `${input} would be replaced by the results. Move it, or choose another folder with --out.`,
    );
}

function headOf(
  assignment: Assignment,
  rubric: Rubric,
  { source, notes }: Roster,
): Omit<ClassResult, 'changes' | 'students'> {
  return {
    formatVersion: FORMAT_VERSION,
    graderVersion: MANIFEST.version,
    assignment: assignment.id,
    seed: rubric.seed,
    maxScore: total(Object.values(rubric.points)),
    stages: assignment.stages,
    criteria: assignment.criteria.map(({ id, title }) => ({ id, title, maxPoints: rubric.points[id] })),
    source,
    notes,
  };
}

/** If the output folder has become unwritable, the grades go somewhere else rather than be lost. */
function save(
  { stderr }: Console,
  out: string,
  result: ClassResult,
  gradebook: Buffer | undefined,
  stale: readonly string[],
): boolean {
  try {
    replaceOutput(out, outputsOf(result, gradebook), stale);
    return true;
  } catch (error) {
    stderr.write(`Cannot write to ${out}: ${fileProblem(error)}. What was there is unchanged. `);
  }
  try {
    const rescue = mkdtempSync(join(tmpdir(), 'lifegrade-grades-'));
    replaceOutput(rescue, outputsOf(result, gradebook));
    stderr.write(
      `This run's grades are in ${rescue} instead: copy them from there, or mend the folder and grade again.\n`,
    );
  } catch {
    stderr.write('Mend that, or choose another folder with --out, and grade again.\n');
  }
  return false;
}
