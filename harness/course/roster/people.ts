// The one index of who is who. Downloads, the gradebook and the instructor's files are all matched through it.
import { groupBy } from '../../group';
import { displayName } from '../../result';
import { suggestion } from '../../suggest';
import { anyOf } from '../../words';
import type { Source } from '../intake/downloads/download';
import { groupKey, idKey, joinedNames, nameKey } from '../intake/keys';
import { RowMistake } from '../intake/table';
import type { FindStudents } from '../score/overrides-file';
import { type Enrolled, isWholeGroup } from './enrolled';

type Index = ReadonlyMap<string, readonly Enrolled[]>;

export class People {
  /** Those whom `find` has found. */
  readonly named = new Set<Enrolled>();
  private readonly byId: Index;
  private readonly byName: Index;
  private readonly byLmsId: Index;
  private readonly byGroup: Index;

  constructor(readonly all: readonly Enrolled[]) {
    this.byId = groupBy(all, (each) => idsOf(each).map(idKey));
    this.byName = groupBy(all, (each) => namesOf(each).flatMap(nameKeys));
    this.byLmsId = groupBy(all, ({ lmsIds }) =>
      Object.entries(lmsIds).map(([lms, id]) => `${lms} ${idKey(id)}`),
    );
    this.byGroup = groupBy(all, ({ group, isUnlisted }) => (group && !isUnlisted ? [groupKey(group)] : []));
  }

  withLmsId(lms: Source, id: string): readonly Enrolled[] {
    return preferExact(this.byLmsId.get(`${lms} ${idKey(id)}`), (each) => each.lmsIds[lms] === id);
  }

  /** An id may be any that the gradebook or a download has. An email address may stand for the login in it. */
  withId(word: string): readonly Enrolled[] {
    const [login] = word.split('@');
    const hasOtherAddress = (each: Enrolled): boolean =>
      idsOf(each).some((id) => idKey(id).startsWith(`${idKey(login)}@`));
    const found =
      this.byId.get(idKey(word)) ?? this.byId.get(idKey(login))?.filter((each) => !hasOtherAddress(each));
    // A spreadsheet turns 007 into 7, so a number with no zero in front is no better for being exact.
    return /^[1-9]\d*$/.test(word) ? (found ?? []) : preferExact(found, (each) => idsOf(each).includes(word));
  }

  withName(word: string): readonly Enrolled[] {
    return [...new Set(nameKeys(word).flatMap((key) => this.byName.get(key) ?? []))];
  }

  /** Everyone whom a word that somebody typed could mean. */
  called(word: string): Enrolled[] {
    const withId = this.withId(word);
    const others = this.withName(word).filter(({ id, name }) => withId.length === 0 || id !== name);
    return [...new Set([...withId, ...others])];
  }

  /** @throws {RowMistake} If the word could mean several. */
  one(word: string): Enrolled | undefined {
    const found = this.called(word);
    if (found.length > 1) throw new RowMistake(`"${word}" could be ${this.choiceOf(found)}`);
    return found[0];
  }

  /** The end of a message: who a word could be, and what to write in its place. */
  choiceOf(some: readonly Enrolled[]): string {
    return `${anyOf(some.map(displayName))}. Write ${anyOf(some.map((each) => `"${this.wordFor(each)}"`))}.`;
  }

  /** A word that means this person and nobody else. */
  wordFor(person: Enrolled): string {
    const isClear = (word: string): boolean =>
      this.called(word).length === 1 && !this.byGroup.has(groupKey(word));
    return idsOf(person).find(isClear) ?? displayName(person);
  }

  readonly find: FindStudents = (word) => {
    const [person, members] = [this.one(word), this.byGroup.get(groupKey(word))];
    const isGroupsRecord =
      person && members?.includes(person) && (isWholeGroup(person) || members.length === 1);
    if (person && members && !isGroupsRecord) {
      throw new RowMistake(
        `"${word}" could be the student ${displayName(person)} or the group ${members[0].group}. Name the members one by one, or rename the group.`,
      );
    }
    if (members) return { ids: members.map(({ id }) => id), isGroup: true };
    if (!person) {
      const ids = this.all.map(({ id }) => id);
      throw new RowMistake(
        `no student is called "${word}".${suggestion(word, ids) || ' Use an id from grades.csv.'}${this.all.some(({ rows }) => rows.length > 0) ? '' : ' Somebody who has handed in nothing is known only from --gradebook.'}`,
      );
    }
    this.named.add(person);
    return { ids: [person.id], isGroup: false };
  };
}

function preferExact(
  found: readonly Enrolled[] = [],
  isExact: (each: Enrolled) => boolean,
): readonly Enrolled[] {
  return found.some(isExact) ? found.filter(isExact) : found;
}

function idsOf(person: Enrolled): string[] {
  const { id, aliases = [], rows, group } = person;
  const inGradebook = (isWholeGroup(person) ? [] : rows).flatMap(({ ids, key, anonymousName }) => [
    ...ids,
    ...(key ? [key] : []),
    ...(anonymousName ? [`${anonymousName} ${key}`, `${anonymousName}${key}`] : []),
  ]);
  const ids = [id, ...aliases.filter((alias) => alias !== group), ...inGradebook];
  return [...ids, ...ids.map((each) => each.split('@')[0]), displayName(person)];
}

/** Canvas names a group's files after the group, and that is no name of the member whose id they have. */
function namesOf({ name, nameInDownload = name, group }: Enrolled): string[] {
  const ofGroup = group === undefined ? [] : nameKeys(group);
  return [name, nameInDownload].filter((each) => !ofGroup.includes(nameKey(each)));
}

/** Numbers keep their order and their gaps: "team 1 2" is neither "team 2 1" nor "team 12". */
function nameKeys(name: string): string[] {
  if ((name.match(/\d+/g) ?? []).length > 1) return [groupKey(name)];
  return [nameKey(name), ...joinedNames(name)].filter(Boolean);
}
