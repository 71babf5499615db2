import type { Person } from '../gradebook/layout';
import { groupKey } from '../gradebook/matching';
import { groupBy } from '../group';
import { idKey, nameKey } from '../intake/keys';
import { RowMistake } from '../intake/table';
import type { FindStudents } from '../score/overrides-file';
import { suggestion } from '../suggest';
import { fromRow, idOfRow, type Enrolled } from './enrolled';

/**
 * Finds the students that an instructor's files name. Anyone in the gradebook may be named: somebody who handed in
 * nothing, or one member of a Moodle group, then gets a record of their own.
 */
export class Directory {
  private readonly named = new Set<Enrolled>();
  private readonly indexes: readonly [(who: string) => string, ReadonlyMap<string, readonly Enrolled[]>][];
  private readonly groups: ReadonlyMap<string, readonly Enrolled[]>;
  private readonly all: readonly Enrolled[];

  constructor(
    private readonly list: readonly Enrolled[],
    people: readonly Person[],
  ) {
    const [owners, taken] = [groupBy(list, ({ rows }) => rows), new Set(list.map(({ id }) => id))];
    const others = people.flatMap((person) => {
      const [owner] = owners.get(person) ?? [];
      if (owner && owner.name !== owner.group) return [];
      const id = idOfRow(person, taken);
      taken.add(id);
      return [fromRow(person, id, owner)];
    });
    const all = (this.all = [...list, ...others]);
    const rowIds = ({ rows, name, group }: Enrolled): string[] =>
      name === group
        ? []
        : rows.flatMap(({ ids, key, anonymousName }) => [
            ...ids,
            ...(key ? [key, `${anonymousName} ${key}`] : []),
          ]);
    this.indexes = [
      [(who) => who, groupBy(all, ({ id }) => [id])],
      [idKey, groupBy(all, ({ id, aliases = [] }) => [id, ...aliases].map(idKey))],
      [idKey, groupBy(all, (each) => rowIds(each).map(idKey))],
      [
        nameKey,
        groupBy(all, ({ name, group, nameInDownload = name }) =>
          name === group ? [] : [name, nameInDownload].map(nameKey).filter(Boolean),
        ),
      ],
    ];
    this.groups = groupBy(list, ({ group }) => (group ? [groupKey(group)] : []));
  }

  /** @throws {RowMistake} If several fit. */
  lookUp(who: string): Enrolled | undefined {
    const found = this.indexes.map(([keyOf, index]) => index.get(keyOf(who))).find(Boolean) ?? [];
    if (found.length > 1) {
      throw new RowMistake(`"${who}" could be ${found.map(({ id }) => id).join(' or ')}. Use the id.`);
    }
    return found[0];
  }

  readonly find: FindStudents = (who) => {
    const members = this.groups.get(groupKey(who));
    const student = members && !this.indexes[0][1].has(who) ? undefined : this.lookUp(who);
    if (student) this.named.add(student);
    const found = student ? [student] : members;
    if (found) return { ids: found.map(({ id }) => id), isGroup: !student };
    throw new RowMistake(
      `no student is called "${who}".${
        suggestion(
          who,
          this.all.map(({ id }) => id),
        ) || ' Use an id from grades.csv.'
      }`,
    );
  };

  /** The class list, with those from the gradebook who have been named. */
  students(): Enrolled[] {
    const listed = new Set(this.list);
    const added = [...this.named].filter((each) => !listed.has(each));
    const ownRows = new Set(added.flatMap(({ rows }) => rows));
    return [
      ...this.list.map((each) => ({ ...each, rows: each.rows.filter((row) => !ownRows.has(row)) })),
      ...added,
    ];
  }
}
