// Who is in the class, and which work is whose: from the downloads and, where there is one, the gradebook.
import type { Gradebook } from '../gradebook/gradebook';
import type { Person } from '../gradebook/layout';
import { matchStudents } from '../gradebook/matching';
import { groupBy } from '../group';
import type { Source } from '../intake/downloads/download';
import { nameKey } from '../intake/keys';
import type { Roster, Student } from '../intake/roster';
import type { Note } from '../intake/submission';
import type { Enrolled } from './enrolled';
import { withLater } from './later-input';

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
            message: `There are ${attempts} attempts. The last that has code, of ${submittedAt?.replace('T', ' ')}, was graded.`,
          },
        ]
      : []),
    ...(inMoodle.some(({ isDraft }) => isDraft)
      ? [{ message: 'Moodle has this work as a draft, which was never submitted.', doubtful: true as const }]
      : []),
  ];
  if (new Set(known).size > 1) {
    notes.push({
      message:
        'Moodle has this work as later for some of the group than for others. The least lateness was taken for all.',
      doubtful: true,
    });
  }
  const realName = !isGroup && row?.name && nameKey(row.name) !== nameKey(name) ? row.name : undefined;
  return {
    ...student,
    source,
    input,
    rows,
    notes,
    minutesLate,
    hasExtensionInLms: inMoodle.some(({ hasExtension }) => hasExtension),
    name: realName ?? name,
    nameInDownload: realName && name,
    section: row?.section ?? section,
    group: isGroup ? name : student.group,
    late: minutesLate ? true : student.late,
  };
}
