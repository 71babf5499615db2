import { resolve, sep } from 'node:path';
import type { Assignment } from '../../spec/assignment/assignment';
import { anyOf } from '../../spec/words';
import { readGradebook, type Gradebook } from '../gradebook/gradebook';
import { InputError } from '../input-error';
import { ASSIGNMENT_IDS, assignmentNamed, recogniseAssignment } from '../intake/assignment';
import { readNamedFile } from '../intake/input';
import type { Roster, Student } from '../intake/roster';
import { unpack } from '../intake/unpack';
import { rubricFrom, type GradingOptions } from '../score/options';
import type { OverrideRow } from '../score/overrides';
import { readOverrides } from '../score/overrides-file';
import type { Rubric } from '../score/rubric';
import { readEarlierResults, type EarlierResults } from './earlier-results';
import { prepareOutput } from './output-folder';

export interface ClassOptions extends GradingOptions {
  /** The folder that the results go to. */
  readonly out?: string;
  readonly overrides?: string;
  readonly gradebook?: string;
  readonly column?: string;
}

/** All that the instructor has given for grading a class. */
export interface Plan {
  readonly roster: Roster;
  readonly assignment: Assignment;
  readonly rubric: Rubric;
  readonly overrides: readonly OverrideRow[];
  readonly gradebook?: Gradebook;
  /** The results that this run replaces. */
  readonly earlier?: EarlierResults;
}

/** What every run writes. */
const OUTPUT_NAMES = ['results.json', 'grades.csv', 'index.html', 'feedback'];

/** Reads all that was given and makes the output folder ready, so that a mistake in either costs no wait. */
export async function planClass(roster: Roster, input: string, options: ClassOptions): Promise<Plan> {
  const { out } = options;
  const assignment = options.assignment
    ? assignmentNamed(options.assignment)
    : await assignmentOfClass(roster.students);
  const rubric = rubricFrom(options, assignment);
  const overrides = overridesFrom(options, roster.students, rubric);
  const gradebook = gradebookFrom(options);
  if (out === undefined) return { roster, assignment, rubric, overrides, gradebook };
  const outputs = [...OUTPUT_NAMES, ...(gradebook ? [gradebook.fileName] : [])];
  for (const path of [input, options.rubric, options.overrides, options.gradebook]) {
    if (path !== undefined) refuseToReplace(path, out, outputs);
  }
  prepareOutput(out);
  const earlier = readEarlierResults(out, assignment.id, outputs);
  return { roster, assignment, rubric, overrides, gradebook, earlier };
}

const VOTES_NEEDED = 15;

/** The assignment that most of the first students have handed in. */
async function assignmentOfClass(students: readonly Student[]): Promise<Assignment> {
  const votes: Assignment[] = [];
  for (const { entries } of students) {
    const assignment = await unpack(entries).then(recogniseAssignment, () => undefined);
    if (assignment && votes.push(assignment) === VOTES_NEEDED) break;
  }
  const winner = votes.find((one) => votes.filter((other) => other === one).length > votes.length / 2);
  if (winner) return winner;
  throw new InputError(
    `The files do not show which assignment this is. Name the assignment with --assignment ${anyOf(ASSIGNMENT_IDS)}.`,
  );
}

function overridesFrom(
  { overrides: path }: ClassOptions,
  students: readonly Student[],
  rubric: Rubric,
): OverrideRow[] {
  return path === undefined
    ? []
    : readOverrides(readNamedFile(path, 'overrides file'), path, students, rubric);
}

function gradebookFrom({ gradebook: path, column }: ClassOptions): Gradebook | undefined {
  if (path !== undefined) return readGradebook(readNamedFile(path, 'gradebook'), path, column);
  if (column !== undefined) {
    throw new InputError('--column needs --gradebook, the export that has the column.');
  }
  return undefined;
}

function refuseToReplace(path: string, out: string, outputs: readonly string[]): void {
  if (outputs.some((name) => (resolve(path) + sep).startsWith(resolve(out, name) + sep))) {
    throw new InputError(
      `${path} would be replaced by the results. Move it, or choose another folder with --out.`,
    );
  }
}
