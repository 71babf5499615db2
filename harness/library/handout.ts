import { existsSync, mkdirSync, readdirSync } from 'node:fs';
import { basename, dirname, relative } from 'node:path';
import type { Assignment } from '../../spec/assignment/assignment';
import { anyOf } from '../../spec/words';
import { replaceOutput } from '../class/output-folder';
import { gradescopeBundle } from '../handout/bundle';
import { handoutFiles } from '../handout/handout';
import { fileProblem, InputError } from '../input-error';
import { ASSIGNMENT_IDS, assignmentNamed } from '../intake/assignment';
import { isClutterFile } from '../intake/entry';
import { MOST_ENTRIES } from '../intake/limits';
import { openZip } from '../intake/zip';
import { assignmentIdFrom, rubricFrom, type RubricOptions } from '../score/options';
import { judgingSettings, maxScoreOf, OWN_TESTS, total, type Rubric } from '../score/rubric';
import { checkTestFiles, startedWhenNeeded, withJudges, type RunOptions } from './running';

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
  const { out } = options;
  const { assignment, rubric } = await checkedRubric(id, options);
  const files = handoutFiles(assignment, options.rubric === undefined ? undefined : rubric);
  try {
    // A fresh clone of an empty repository is a fair place for a handout.
    const [occupant] = existsSync(out)
      ? readdirSync(out).filter((name) => name !== '.git' && !isClutterFile(name))
      : [];
    if (occupant) {
      throw new InputError(
        `${out} already holds ${occupant}, and may be somebody's work. Give a new or empty folder.`,
      );
    }
    mkdirSync(out, { recursive: true });
    replaceOutput(out, files);
    return { given: givenFiles(rubric) };
  } catch (error) {
    throw error instanceof InputError
      ? error
      : new InputError(`Cannot write to ${out}: ${fileProblem(error)}. Choose another folder with --out.`);
  }
}

function givenFiles({ added }: Rubric): GivenFile[] {
  const paths = new Set(
    added.flatMap(({ hidden, files = [] }) => (hidden ? [] : files.map(({ path }) => path))),
  );
  return [...paths].map((path) => ({
    path: relative('.', path),
    usedByHidden: added
      .filter(({ hidden, files }) => hidden && files?.some((file) => file.path === path))
      .map(({ id }) => id),
  }));
}

/** Writes a Gradescope autograder as a zip, and gives the points to set for it. */
export async function bundle(id: string | undefined, options: HandoutOptions): Promise<{ maxScore: number }> {
  const { out } = options;
  if (existsSync(out) && !(await isAutograder(out))) {
    throw new InputError(
      `${out} is already there, and is no autograder of ours. Give --out another name, such as autograder.zip.`,
    );
  }
  const { assignment, rubric } = await checkedRubric(id, options);
  const zip = await gradescopeBundle(assignment, rubric);
  try {
    mkdirSync(dirname(out), { recursive: true });
    replaceOutput(dirname(out), [[basename(out), zip]]);
  } catch (error) {
    throw new InputError(`Cannot write ${out}: ${fileProblem(error)}. Choose another place with --out.`);
  }
  // A person marks those in Gradescope's own rubric.
  const manual = rubric.added.filter(({ kind }) => kind === 'manual').map((each) => -rubric.points[each.id]);
  return { maxScore: total([maxScoreOf(rubric), ...manual]) };
}

/** @param id Without it, the rubric names the assignment. */
async function checkedRubric(
  id: string | undefined,
  options: HandoutOptions,
): Promise<{ assignment: Assignment; rubric: Rubric }> {
  const named = assignmentIdFrom({ ...options, assignment: id });
  if (named === undefined) {
    throw new InputError(`Name the assignment, ${anyOf(ASSIGNMENT_IDS)}, or give a rubric that does.`);
  }
  const assignment = assignmentNamed(named);
  const rubric = rubricFrom(options, assignment);
  await withJudges(startedWhenNeeded(options), 1, async (judges) => {
    await checkTestFiles(judges, rubric);
    if (!rubric.solution) return;
    const work = { assignment: assignment.id, files: rubric.solution, notes: [], tests: [] };
    const { criteria } = await judges.run('judge', work, judgingSettings(rubric));
    const failed = criteria.find(
      (each) => each.status === 'fail' && each.id !== OWN_TESTS.id && rubric.points[each.id] > 0,
    );
    if (failed)
      throw new InputError(
        `Nothing was written, because your solution fails ${failed.id}. ${failed.message}`,
      );
  });
  return { assignment, rubric };
}

async function isAutograder(path: string): Promise<boolean> {
  const zip = await openZip(path, MOST_ENTRIES).catch(() => undefined);
  zip?.close();
  return zip?.entries.some((entry) => entry.path === 'lifegrade/package.json') ?? false;
}
