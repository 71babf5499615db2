import type { Identity, Source } from '../intake/downloads/download';
import type { Person } from './layouts';
import { idKey, nameKey } from './sheet';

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
  const byKey = index(people, ({ key }) => (key ? [idKey(key)] : []));
  const byGroup = index(people, ({ group }) => (group ? [nameKey(group)] : []));
  const byId = index(people, ({ ids }) => withLogins(ids));
  const byName = index(people, ({ name }) => [nameKey(name)].filter(Boolean));
  const only = (found: readonly Person[] = []): readonly Person[] =>
    new Set(found).size === 1 ? found.slice(0, 1) : [];

  const rowsOf = ({ id, name, aliases = [] }: Student): readonly Person[] => {
    // A Moodle group's number looks like a participant's, so a group is known by its name.
    if (source === 'moodle' && byGroup.has(nameKey(name))) return byGroup.get(nameKey(name)) ?? [];
    if (source === lms && byKey.size > 0) return only(byKey.get(idKey(id)));
    // The numbers in these downloads are private to the LMS, and could equal anybody's student number.
    const ids = ['brightspace', 'moodle', 'canvas'].includes(source) ? aliases : [id, ...aliases];
    const found = withLogins(ids)
      .map((each) => byId.get(each))
      .find(Boolean);
    return only(
      found ?? byName.get(nameKey(name)) ?? aliases.map((alias) => byName.get(nameKey(alias))).find(Boolean),
    );
  };

  const claims = index(students, rowsOf);
  return new Map(
    [...claims]
      .filter(([, claimants]) => claimants.length === 1)
      .map(([person, [student]]) => [person, student]),
  );
}

function index<Item, Key>(items: readonly Item[], keysOf: (item: Item) => readonly Key[]): Map<Key, Item[]> {
  const found = new Map<Key, Item[]>();
  for (const item of items)
    for (const key of new Set(keysOf(item))) found.set(key, [...(found.get(key) ?? []), item]);
  return found;
}
