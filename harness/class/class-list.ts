// Who is in the class, and which work is whose: from the downloads and, where there is one, the gradebook.
import { allOf } from '../../spec/words';
import type { Gradebook } from '../gradebook/gradebook';
import type { Person } from '../gradebook/layout';
import { matchStudents } from '../gradebook/matching';
import { groupBy } from '../group';
import { InputError } from '../input-error';
import type { Source } from '../intake/downloads/download';
import { idKey, joinedNames, nameKey } from '../intake/keys';
import type { Roster, Student } from '../intake/roster';
import type { Note } from '../intake/submission';

export interface Enrolled extends Student {
  readonly source: Source;
  /** The input that the work came in, by its place on the command line. */
  readonly input: number;
  /** Their rows in the gradebook: several for a Moodle group. */
  readonly rows: readonly Person[];
  readonly notes: readonly Note[];
  readonly minutesLate?: number;
  /** The name that the download has, where the gradebook gave a better one. */
  readonly nameInDownload?: string;
}

/** @param inputs The names of the inputs, for the notes. */
export function classListOf(
  rosters: readonly Roster[],
  inputs: readonly string[],
  gradebook?: Gradebook,
): Enrolled[] {
  let list: Enrolled[] = [];
  for (const [input, { students, source }] of rosters.entries()) {
    const matches = gradebook
      ? matchStudents([...gradebook.people.keys()], gradebook.layout.lms, students, source)
      : [];
    const rows = groupBy(matches, ([, student]) => [student]);
    const arrivals = students.map((student) =>
      enrolled(student, source, input, rows.get(student)?.map(([person]) => person) ?? []),
    );
    list = input === 0 ? arrivals : withLater(list, arrivals, inputs);
  }
  return list;
}

function enrolled(student: Student, source: Source, input: number, rows: readonly Person[]): Enrolled {
  const { name, section, attempts = 1, submittedAt } = student;
  const [row] = rows as (Person | undefined)[];
  const isGroup =
    source === 'moodle' &&
    (rows.length > 1 ||
      Boolean(
        row?.group &&
        !nameKey(name).includes(nameKey(row.name) || '?') &&
        nameKey(name) !== nameKey(row.anonymousName ?? ''),
      ));
  // The worksheet speaks of what was handed in to Moodle, and not of work that came another way.
  const inMoodle = source === 'moodle' ? rows : [];
  const known = inMoodle.flatMap(({ minutesLate }) => minutesLate ?? []);
  const minutesLate = known.length > 0 ? Math.min(...known) : undefined;
  const notes: Note[] = [
    ...(attempts > 1
      ? [
          {
            message: `There are ${attempts} attempts. The last, of ${submittedAt?.replace('T', ' ')}, was graded.`,
          },
        ]
      : []),
    ...(inMoodle.some(({ isDraft }) => isDraft)
      ? [{ message: 'Moodle has this work as a draft, which was never submitted.', doubtful: true as const }]
      : []),
  ];
  const realName = !isGroup && row?.name && nameKey(row.name) !== nameKey(name) ? row.name : undefined;
  return {
    ...student,
    source,
    input,
    rows,
    notes,
    minutesLate,
    name: realName ?? name,
    nameInDownload: realName && name,
    section: row?.section ?? section,
    group: isGroup ? name : student.group,
    late: minutesLate ? true : student.late,
  };
}

/** Every way in which a student could be named, as keys. */
export function keysOf({
  id,
  name,
  nameInDownload = name,
  aliases = [],
}: Pick<Enrolled, 'id' | 'name' | 'nameInDownload' | 'aliases'>): string[] {
  const ids = [id, ...aliases].flatMap((each) => [each, each.split('@')[0]]).map(idKey);
  return [...ids, ...[name, nameInDownload].flatMap((each) => [nameKey(each), ...joinedNames(each)])].filter(
    Boolean,
  );
}

/** For one student the later input wins. They keep the id that the earlier one gave them. */
function withLater(
  list: readonly Enrolled[],
  arrivals: readonly Enrolled[],
  inputs: readonly string[],
): Enrolled[] {
  const [byRow, byId, byKey] = [
    groupBy(list, ({ rows }) => rows),
    groupBy(list, ({ id }) => [idKey(id)]),
    groupBy(list, keysOf),
  ];
  const replaced = new Map<Enrolled, Enrolled>();
  const added = arrivals.filter((arrival) => {
    const byName = [...new Set(keysOf(arrival).flatMap((key) => byKey.get(key) ?? []))];
    // Two downloads of one LMS have the same ids, so there a name alone is somebody else of that name.
    const mayBe = ({ source, rows }: Enrolled): boolean =>
      (source !== arrival.source || source === 'folders') && (rows.length === 0 || arrival.rows.length === 0);
    const same = byRow.get(arrival.rows[0]) ?? byId.get(idKey(arrival.id)) ?? byName.filter(mayBe);
    if (same.length > 1 || replaced.has(same[0])) {
      throw new InputError(
        `${arrival.id} in ${inputs[arrival.input]} could be ${allOf(same.map(({ id }) => id))}${same.length > 1 ? '' : ', who has other work there too'}. Name one folder by the student's id.`,
      );
    }
    if (same.length === 1) replaced.set(same[0], later(same[0], arrival, inputs));
    return same.length === 0;
  });
  return [...list.map((each) => replaced.get(each) ?? each), ...added];
}

function later(earlier: Enrolled, arrival: Enrolled, inputs: readonly string[]): Enrolled {
  const { entries, submittedAt, minutesLate, input } = arrival;
  const note = {
    message: `The work in ${inputs[input]} was graded, in place of that in ${inputs[earlier.input]}.`,
  };
  // Work that replaces late work, with no time of its own, cannot have been on time.
  const late = arrival.late ?? (submittedAt === undefined ? earlier.late : undefined);
  return {
    ...earlier,
    entries,
    submittedAt,
    minutesLate,
    input,
    late,
    returnTo: arrival.returnTo ?? earlier.returnTo,
    notes: [...arrival.notes, note],
  };
}

/** Somebody in the gradebook, with the work of their group or with none. */
export function fromRow(person: Person, id: string, group?: Enrolled): Enrolled {
  const own = {
    id,
    name: person.name || id,
    rows: [person],
    section: person.section,
    aliases: undefined,
    nameInDownload: undefined,
    returnTo: undefined,
  };
  return group ? { ...group, ...own } : { ...own, source: 'folders', input: 0, entries: [], notes: [] };
}
