import { existsSync, mkdirSync } from 'node:fs';
import { basename, dirname, relative } from 'node:path';
import type { Criterion, Rubric } from '../assignment/assignment';
import { gradescopeBundle } from '../assignment/handout/bundle';
import { handoutFiles } from '../assignment/handout/handout';
import { assignmentIdFrom, rubricFrom, type RubricOptions } from '../assignment/options';
import { instructorsCriteria, maxScoreOf } from '../assignment/rubric';
import { BUILT_IN_IDS } from '../built-ins';
import { openZip } from '../course/intake/zip';
import { MOST_ENTRIES } from '../files/limits';
import { replaceOutput, writeNewFolder } from '../files/output-folder';
import { fileProblem, InputError } from '../input-error';
import { total } from '../points';
import { anyOf } from '../words';
import { checkTestFiles, describeFailure, verdictsOn } from './assignment-checks';
import { type RunOptions, startedWhenNeeded, withJudges } from './running';

export interface HandoutOptions extends RubricOptions, RunOptions {
  readonly out: string;
}

interface GivenFile {
  readonly path: string;
  readonly usedByHidden: readonly string[];
}

/**
 * Writes the project that students start from into a new or empty folder.
 * @returns The instructor's own files that are in it, each with the hidden criteria whose tests use it too.
 */
export async function handout(
  id: string | undefined,
  options: HandoutOptions,
): Promise<{ given: GivenFile[] }> {
  const rubric = await checkedRubric(id, options);
  writeNewFolder(options.out, handoutFiles(rubric, options.rubric !== undefined));
  return { given: givenFiles(instructorsCriteria(rubric)) };
}

function givenFiles(criteria: readonly Criterion[]): GivenFile[] {
  const paths = new Set(
    criteria.flatMap(({ hidden, files = [] }) => (hidden ? [] : files.map(({ path }) => path))),
  );
  return [...paths].map((path) => ({
    path: relative('.', path),
    usedByHidden: criteria
      .filter(({ hidden, files }) => hidden && files?.some((file) => file.path === path))
      .map(({ id }) => id),
  }));
}

/** Writes a Gradescope autograder as a zip, and gives the points to set for it. */
export async function bundle(
  id: string | undefined,
  options: HandoutOptions,
): Promise<{ maxScore: number; holdsSolution: boolean }> {
  const { out } = options;
  if (existsSync(out) && !(await isAutograder(out))) {
    throw new InputError(
      `${out} is already there, and is no autograder of ours. Give --out another name, such as autograder.zip.`,
    );
  }
  const rubric = await checkedRubric(id, options);
  const zip = await gradescopeBundle(rubric);
  try {
    mkdirSync(dirname(out), { recursive: true });
    replaceOutput(dirname(out), [[basename(out), zip]]);
  } catch (error) {
    throw new InputError(`Cannot write ${out}: ${fileProblem(error)}. Choose another place with --out.`);
  }
  // A person marks those in Gradescope's own rubric.
  const manual = rubric.criteria
    .filter(({ kind }) => kind === 'manual')
    .map((each) => -rubric.points[each.id]);
  return {
    maxScore: total([maxScoreOf(rubric), ...manual]),
    holdsSolution: rubric.criteria.some(({ solutions }) => solutions),
  };
}

/** @param id Without it, the rubric names the assignment. */
async function checkedRubric(id: string | undefined, options: HandoutOptions): Promise<Rubric> {
  const named = assignmentIdFrom({ ...options, assignment: id });
  if (named === undefined) {
    throw new InputError(`Name the assignment, ${anyOf(BUILT_IN_IDS)}, or give a rubric that does.`);
  }
  const rubric = rubricFrom(options, named);
  await withJudges(startedWhenNeeded(options), 1, async (judges) => {
    await checkTestFiles(judges, rubric);
    const verdicts = rubric.solutions ? await verdictsOn(judges, rubric, rubric.solutions.right) : [];
    const failed = verdicts.find((each) => each.status === 'fail' && rubric.points[each.id] > 0);
    if (failed) throw new InputError(`Nothing was written. ${describeFailure(failed, rubric)}`);
  });
  return rubric;
}

async function isAutograder(path: string): Promise<boolean> {
  const zip = await openZip(path, MOST_ENTRIES).catch(() => undefined);
  zip?.close();
  return zip?.entries.some((entry) => entry.path === 'lifegrade/package.json') ?? false;
}
