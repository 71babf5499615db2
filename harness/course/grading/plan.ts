import { basename } from 'node:path';
import { type Assignment, isInJavaScript, type Rubric } from '../../assignment/assignment';
import { assignmentIdFrom, rubricFrom } from '../../assignment/options';
import { instructorsCriteria } from '../../assignment/rubric';
import { BUILT_IN_IDS } from '../../built-ins';
import { hashOf } from '../../files/hash';
import { readNamedFile } from '../../files/named-file';
import { groupBy } from '../../group';
import { InputError } from '../../input-error';
import type { Settings } from '../../result';
import { anyOf } from '../../words';
import { type Command, SINGLE_FILES } from '../history/last-run';
import type { Source } from '../intake/downloads/download';
import type { Entry } from '../intake/entry';
import { recogniseAssignment, wantedBy } from '../intake/recognise';
import { byIdOrder, readRoster, type Roster } from '../intake/roster';
import { unpack } from '../intake/unpack';
import { commentCells } from '../lms/comments';
import { type Gradebook, readGradebook } from '../lms/gradebook';
import { classListOf } from '../roster/class-list';
import { type Enrolled, isLms } from '../roster/enrolled';
import { withGroups } from '../roster/groups';
import { People } from '../roster/people';
import type { OverrideRow } from '../score/overrides';
import { type FindStudents, readOverrides } from '../score/overrides-file';
import { readExtensions, readHandInTimes } from '../score/time-files';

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
  const id = assignmentIdFrom(command);
  const named = id === undefined ? undefined : rubricFrom(command, id);
  const rosters: (Roster & { path: string })[] = [];
  for (const [place, path] of command.inputs.entries()) {
    rosters.push({ ...(await readRoster(inputs[place], path, knownIds, wantedBy(named?.assignment))), path });
  }
  const listed = classListOf(rosters, gradebook);
  const rubric = named ?? rubricFrom(command, await assignmentOfClass(listed));
  const withheld = rubric.criteria.find(({ kind }) => kind === 'withheld');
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
    assignment: rubric.assignment,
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
  // What a built-in assignment brings with it is the grader's, and no setting of the instructor's.
  const { assignment } = rubric;
  const own = {
    ...rubric,
    assignment: assignment.isBuiltIn ? [assignment.id, isInJavaScript(assignment)] : assignment,
    criteria: instructorsCriteria(rubric),
    examples: undefined,
  };
  const text = JSON.stringify(own, (key, value: unknown) =>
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
async function assignmentOfClass(students: readonly Enrolled[]): Promise<string> {
  const votes: string[] = [];
  for (const { entries } of students.flatMap(({ attempts }) => attempts)) {
    const assignment = await unpack(entries).then(recogniseAssignment, () => undefined);
    if (assignment && votes.push(assignment) === VOTES_NEEDED) break;
  }
  const winner = votes.find((one) => votes.filter((other) => other === one).length > votes.length / 2);
  if (winner) return winner;
  throw new InputError(
    `The files do not show which assignment this is. Name the assignment with --assignment ${anyOf(BUILT_IN_IDS)}, or give the --rubric of your own.`,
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
