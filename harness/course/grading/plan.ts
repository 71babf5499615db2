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
import { byIdOrder, readRoster, type Roster } from '../intake/roster';
import { unpack } from '../intake/unpack';
import { classListOf } from '../people/class-list';
import { isLms, type Enrolled } from '../people/enrolled';
import { withGroups } from '../people/groups';
import { People } from '../people/people';
import { assignmentIdFrom, rubricFrom } from '../score/options';
import type { OverrideRow } from '../score/overrides';
import { readOverrides, type FindStudents } from '../score/overrides-file';
import type { Settings } from '../score/result';
import type { Rubric } from '../score/rubric';
import { readExtensions, readHandInTimes } from '../score/time-files';
import { hashOf } from './hash';
import { SINGLE_FILES, type Command } from './last-run';

/** All that the instructor has given for grading a class. */
export interface Plan {
  readonly students: readonly Enrolled[];
  readonly people: People;
  readonly command: Command;
  /** The names of the inputs. */
  readonly inputs: readonly string[];
  /** The kind of download that feedback goes back to: the gradebook's, or else the first LMS's, or else the first input's. */
  readonly source: Source;
  readonly notes: readonly string[];
  readonly assignment: Assignment;
  readonly rubric: Rubric;
  /** These three are by the student's id. */
  readonly overrides: ReadonlyMap<string, readonly OverrideRow[]>;
  readonly extensions: ReadonlyMap<string, number>;
  readonly times: ReadonlyMap<string, readonly number[]>;
  readonly gradebook?: Gradebook;
  readonly fillAll: boolean;
  readonly settings: Settings;
}

/**
 * Reads all that was given, so that a mistake in any of it costs no wait.
 * @param inputs What is in each of the command's inputs.
 */
export async function planClass(
  command: Command,
  inputs: readonly (readonly Entry[])[],
  fillAll = false,
): Promise<Plan> {
  const gradebook = gradebookFrom(command);
  const knownIds = new Set([...(gradebook?.people.keys() ?? [])].flatMap(({ key }) => key ?? []));
  const rosters: (Roster & { path: string })[] = [];
  for (const [place, path] of command.inputs.entries()) {
    rosters.push({ ...(await readRoster(inputs[place], path, knownIds)), path });
  }
  const listed = classListOf(rosters, gradebook);
  const id = assignmentIdFrom(command);
  const assignment = id ? assignmentNamed(id) : await assignmentOfClass(listed);
  const rubric = rubricFrom(command, assignment);
  const withheld = rubric.added.find(({ kind }) => kind === 'withheld');
  if (withheld) {
    throw new InputError(
      `${command.rubric} is a handout's copy of the rubric, and lacks the tests of ${withheld.id}. Give your own.`,
    );
  }

  const timesFrom = <Time>(
    flag: 'extensions' | 'times',
    read: (bytes: Buffer, path: string, find: FindStudents, rubric: Rubric) => Map<string, Time>,
    find: FindStudents,
  ): Map<string, Time> => {
    const path = command[flag];
    if (path === undefined) return new Map();
    if (rubric.due === undefined) throw new InputError(`--${flag} needs a rubric with a "due" setting.`);
    return read(readNamedFile(path, `${flag} file`), path, find, rubric);
  };
  // Of several members' uploads, the times file says which came last. Its rows for whole groups are read afterwards.
  const timesOfMembers = (): Map<string, number[]> => {
    const members = new People(listed);
    return timesFrom('times', readHandInTimes, (word) => ({
      ids: members.called(word).map(({ id }) => id),
      isGroup: false,
    }));
  };
  const { groups } = command;
  const grouped =
    groups === undefined
      ? { students: listed, notes: [] }
      : withGroups(
          listed,
          gradebook !== undefined,
          readNamedFile(groups, 'groups file'),
          groups,
          timesOfMembers(),
        );
  const people = new People(grouped.students);
  const overrides = groupBy(
    readOverrides(
      command.overrides.map((path) => ({ path, bytes: readNamedFile(path, 'overrides file') })),
      people.find,
      rubric,
    ),
    ({ student }) => [student],
  );
  const extensions = timesFrom('extensions', readExtensions, people.find);
  const times = timesFrom('times', readHandInTimes, people.find);
  return {
    students: withRecords(people, overrides).sort(byIdOrder),
    people,
    command,
    inputs: command.inputs.map((path) => basename(path)),
    source: (
      rosters.find(({ source }) => source === gradebook?.layout.lms) ??
      rosters.find(({ source }) => isLms(source)) ??
      rosters[0]
    ).source,
    notes: [...rosters.flatMap(({ notes }) => notes), ...grouped.notes],
    assignment,
    rubric,
    gradebook,
    overrides,
    extensions,
    times,
    fillAll,
    settings: settingsOf(command, rubric),
  };
}

/** Those who handed in, and those whom an override names. A member of a Moodle group who is named gets their own row back. */
function withRecords({ all, named }: People, overrides: ReadonlyMap<string, unknown>): Enrolled[] {
  const added = [...named].filter(
    ({ isUnlisted, attempts, id }) => isUnlisted && (attempts.length > 0 || overrides.has(id)),
  );
  const ownRows = new Set(added.flatMap(({ rows }) => rows));
  const listed = all.filter(({ isUnlisted }) => !isUnlisted);
  return [
    ...listed.map((each) => ({ ...each, rows: each.rows.filter((row) => !ownRows.has(row)) })),
    ...added,
  ];
}

function settingsOf(command: Command, rubric: Rubric): Settings {
  const [rubricFile, extensions, times, groups, gradebook] = SINGLE_FILES.map(
    (flag) => command[flag] && basename(command[flag]),
  );
  const text = JSON.stringify(rubric, (key, value: unknown) =>
    key === 'path' || key === 'notes' ? undefined : value,
  );
  return {
    rubric: rubricFile,
    overrides: command.overrides.map((path) => basename(path)),
    extensions,
    times,
    groups,
    gradebook,
    rubricHash: hashOf(text).slice(0, 16),
  };
}

const VOTES_NEEDED = 15;

/** The assignment that most of the first students have handed in. */
async function assignmentOfClass(students: readonly Enrolled[]): Promise<Assignment> {
  const votes: Assignment[] = [];
  for (const { entries } of students.flatMap(({ attempts }) => attempts)) {
    const assignment = await unpack(entries).then(recogniseAssignment, () => undefined);
    if (assignment && votes.push(assignment) === VOTES_NEEDED) break;
  }
  const winner = votes.find((one) => votes.filter((other) => other === one).length > votes.length / 2);
  if (winner) return winner;
  throw new InputError(
    `The files do not show which assignment this is. Name the assignment with --assignment ${anyOf(ASSIGNMENT_IDS)}.`,
  );
}

function gradebookFrom({ gradebook: path, column, comments }: Command): Gradebook | undefined {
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
