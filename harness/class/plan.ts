import { basename } from 'node:path';
import type { Assignment } from '../../spec/assignment/assignment';
import { anyOf } from '../../spec/words';
import { commentCells } from '../gradebook/comments';
import { readGradebook, type Gradebook } from '../gradebook/gradebook';
import { groupBy } from '../group';
import { InputError } from '../input-error';
import { ASSIGNMENT_IDS, assignmentNamed, recogniseAssignment } from '../intake/assignment';
import type { Source } from '../intake/downloads/download';
import type { Entry } from '../intake/entry';
import { readNamedFile } from '../intake/named-file';
import { byIdOrder, readRoster, type Roster, type Student } from '../intake/roster';
import { unpack } from '../intake/unpack';
import { readExtensions } from '../score/extensions-file';
import { assignmentIdFrom, rubricFrom } from '../score/options';
import type { OverrideRow } from '../score/overrides';
import { readOverrides } from '../score/overrides-file';
import type { Settings } from '../score/result';
import type { Rubric } from '../score/rubric';
import { classListOf } from './class-list';
import type { Enrolled } from './enrolled';
import { Directory } from './directory';
import { withGroups } from './groups';
import { hashOf } from './hash';
import type { ClassOptions } from './options';

/** All that the instructor has given for grading a class. */
export interface Plan {
  readonly students: readonly Enrolled[];
  /** The kind of the first download. */
  readonly source: Source;
  readonly notes: readonly string[];
  readonly assignment: Assignment;
  readonly rubric: Rubric;
  /** By the student's id. */
  readonly overrides: ReadonlyMap<string, readonly OverrideRow[]>;
  readonly extensions: ReadonlyMap<string, number>;
  readonly gradebook?: Gradebook;
  readonly comments: boolean;
  readonly settings: Settings;
}

/** Reads all that was given, so that a mistake in any of it costs no wait. */
export async function planClass(
  inputs: readonly { path: string; entries: readonly Entry[] }[],
  options: ClassOptions,
): Promise<Plan> {
  const gradebook = gradebookFrom(options);
  const people = [...(gradebook?.people.keys() ?? [])];
  const knownIds = new Set(people.flatMap(({ key }) => key ?? []));
  const rosters: Roster[] = [];
  for (const { path, entries } of inputs) rosters.push(await readRoster(entries, path, knownIds));
  const listed = classListOf(
    rosters,
    inputs.map(({ path }) => basename(path)),
    gradebook,
  );
  const id = assignmentIdFrom(options);
  const assignment = id ? assignmentNamed(id) : await assignmentOfClass(listed);
  const rubric = rubricFrom(options, assignment);
  const withheld = rubric.added.find(({ kind }) => kind === 'withheld');
  if (withheld) {
    throw new InputError(
      `${options.rubric} is a handout's copy of the rubric, and lacks the tests of ${withheld.id}. Give your own.`,
    );
  }

  const { groups, extensions } = options;
  const grouped =
    groups === undefined
      ? { students: listed, notes: [] }
      : withGroups(listed, people, readNamedFile(groups, 'groups file'), groups);
  const directory = new Directory(grouped.students, people);
  const overrideFiles = [...new Set([options.overrides ?? []].flat())];
  const overrides = readOverrides(
    overrideFiles.map((path) => ({ path, bytes: readNamedFile(path, 'overrides file') })),
    directory.find,
    rubric,
  );
  if (extensions !== undefined && rubric.due === undefined) {
    throw new InputError('--extensions needs a rubric with a "due" setting.');
  }
  const dues =
    extensions === undefined
      ? new Map<string, number>()
      : readExtensions(readNamedFile(extensions, 'extensions file'), extensions, directory.find, rubric);
  const byStudent = groupBy(overrides, ({ student }) => [student]);
  const named = (path: string | undefined): string | undefined => path && basename(path);
  const handedIn = new Set(grouped.students.map((each) => each.id));
  return {
    // An extension alone makes no record for somebody who has handed in nothing.
    students: directory
      .students()
      .filter((each) => handedIn.has(each.id) || each.entries.length > 0 || byStudent.has(each.id))
      .sort(byIdOrder),
    source: rosters[0].source,
    notes: [...rosters.flatMap(({ notes }) => notes), ...grouped.notes],
    assignment,
    rubric,
    gradebook,
    overrides: byStudent,
    extensions: dues,
    comments: options.comments ?? false,
    settings: {
      rubric: named(options.rubric),
      overrides: overrideFiles.map((path) => basename(path)),
      extensions: named(extensions),
      groups: named(groups),
      gradebook: named(options.gradebook),
      rubricHash: hashOf(
        JSON.stringify(rubric, (key, value: unknown) =>
          key === 'path' || key === 'notes' ? undefined : value,
        ),
      ).slice(0, 16),
    },
  };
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

function gradebookFrom({ gradebook: path, column, comments }: ClassOptions): Gradebook | undefined {
  if (path === undefined) {
    if (column !== undefined || comments) {
      throw new InputError(
        `--${comments ? 'comments' : 'column'} needs --gradebook, the export that has the column.`,
      );
    }
    return undefined;
  }
  const gradebook = readGradebook(readNamedFile(path, 'gradebook'), path, column);
  // This throws if there is no place for them.
  if (comments) commentCells(gradebook);
  return gradebook;
}
