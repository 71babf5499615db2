import { groupBy } from '../group';
import type { Identity, Source } from '../intake/downloads/download';
import { idKey, joinedNames, nameKey } from '../intake/keys';
import type { Person } from './layout';

/** Downloads whose names can show that an id has matched somebody else. */
const NAMES_IN_FULL: readonly Source[] = ['moodle', 'brightspace', 'gradescope'];

/**
 * Pairs the people of a gradebook with the students of a download. Whoever could be two of the others is
 * left unmatched: a grade in the wrong row is worse than none.
 */
export function matchStudents<Student extends Identity>(
  people: readonly Person[],
  lms: Source,
  students: readonly Student[],
  source: Source,
): Map<Person, Student> {
  const withLogins = (ids: readonly string[]): string[] =>
    ids.flatMap((id) => [id, id.split('@')[0]]).map(idKey);
  const byKey = groupBy(people, ({ key }) => (key ? [idKey(key)] : []));
  const byGroup = groupBy(people, ({ group, otherCells = [] }) =>
    (group ? [group] : otherCells).map(groupKey),
  );
  const byId = groupBy(people, ({ ids }) => withLogins(ids));
  const byName = groupBy(people, ({ name }) => [nameKey(name), ...joinedNames(name)].filter(Boolean));
  const rowsOf = (student: Student): readonly Person[] => {
    const { id, name, aliases = [] } = student;
    if (source === 'moodle' && lms === 'moodle') {
      return moodleRows(student, byGroup.get(groupKey(name)), byKey.get(idKey(id)));
    }
    // The numbers in these downloads are private to the LMS, and could equal anybody's student number.
    const ids = ['brightspace', 'moodle', 'canvas'].includes(source) ? aliases : [id, ...aliases];
    const candidates =
      source === lms && byKey.size > 0
        ? [byKey.get(idKey(id))]
        : [
            ...withLogins(ids).map((each) => byId.get(each)),
            ...[name, ...aliases].map((each) => byName.get(nameKey(each))),
          ];
    const checksName = name !== id && NAMES_IN_FULL.includes(source);
    const plausible = candidates.map((people = []) =>
      people.filter((person) => !checksName || mayBeOne(person.name, name)),
    );
    const found = plausible.find(({ length }) => length > 0);
    return found?.length === 1 ? found : [];
  };

  const claims = groupBy(students, rowsOf);
  return new Map(
    [...claims]
      .filter(([, claimants]) => claimants.length === 1)
      .map(([person, [student]]) => [person, student]),
  );
}

/** A group's name as Moodle cleans it for a file's name. The order of its words counts: "Group 1-2" is not "Group 2-1". */
export function groupKey(name: string): string {
  return name
    .normalize('NFC')
    .replace(/[&<>"`|':\\/*?]/g, '')
    .replace(/[\s_]+/g, ' ')
    .trim()
    .toLowerCase();
}

/** A group's number looks like a participant's, so a group is known by its name alone. */
function moodleRows(
  { name }: Identity,
  members: readonly Person[] = [],
  numbered: readonly Person[] = [],
): readonly Person[] {
  if (members.length > 0) return new Set(members.map(({ group }) => group)).size === 1 ? members : [];
  const [person] = numbered;
  if (numbered.length !== 1) return [];
  const mayBeGroup = person.group !== undefined || person.otherCells !== undefined;
  const words = nameKey(name).split(' ');
  const hasWholeName =
    person.name !== '' &&
    nameKey(person.name)
      .split(' ')
      .every((word) => words.includes(word));
  const isAnonymous = [person.anonymousName, 'Participant'].some(
    (word) => nameKey(word ?? '') === nameKey(name),
  );
  const isUnnamed = person.name === '' && person.group === undefined && !/\d/.test(name);
  return isAnonymous ||
    hasWholeName ||
    isUnnamed ||
    (!mayBeGroup && person.name !== '' && mayBeOne(person.name, name))
    ? numbered
    : [];
}

/** Two names with no word in common are two people, unless a word of one is part of the other. */
function mayBeOne(a: string, b: string): boolean {
  const hasWordOf = (whole: string, other: string): boolean =>
    nameKey(other)
      .split(' ')
      .some((word) => nameKey(whole).includes(word));
  return hasWordOf(a, b) || hasWordOf(b, a);
}
