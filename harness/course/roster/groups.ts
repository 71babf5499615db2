// Gives each member of a group the group's work.
import { distance } from 'fastest-levenshtein';
import type { Note } from '../../files/submission';
import { groupBy } from '../../group';
import { InputError } from '../../input-error';
import { displayName } from '../../result';
import { allOf } from '../../words';
import { groupKey } from '../intake/keys';
import { readSheet } from '../intake/sheet';
import { readRows, RowMistake, type TableRow } from '../intake/table';
import { STUDENT_COLUMN } from '../score/overrides-file';
import { type Attempt, type Enrolled, unlisted } from './enrolled';
import { People } from './people';

const GROUP = { names: ['group_name', 'group', 'team'], like: /^(group|team)\b/ };
const PLAIN = { student: STUDENT_COLUMN, group: GROUP };
const CANVAS = {
  student: { names: ['canvas_user_id'] },
  group: GROUP,
  login: { names: ['login_id'], isOptional: true },
  // The header of the names is in the teacher's language.
  name: { names: ['name'], like: /^(nom|nombre|nome|naam|namn|navn|姓名|名前)$/, isOptional: true },
};

/** When each student handed in, by the times file. */
type Times = ReadonlyMap<string, readonly number[]>;

interface Membership {
  readonly member: Enrolled;
  /** Empty for somebody who is in no group. */
  readonly group: string;
  readonly where: string;
  /** Set if nothing but a name that somebody typed says that there is such a person. */
  readonly isUnconfirmed: boolean;
}

/** @param hasGradebook With none, a member who handed in nothing is taken on the file's word. */
export function withGroups(
  list: readonly Enrolled[],
  hasGradebook: boolean,
  bytes: Buffer,
  path: string,
  times: Times,
): { students: Enrolled[]; notes: string[] } {
  const rows = readMemberships(new People(list), hasGradebook, bytes, path);
  const inFile = new Set(rows.map(({ member }) => member.id));
  const others = list.filter(({ id, isUnlisted }) => !inFile.has(id) && !isUnlisted);
  const memberships = rows.filter(({ group }) => group !== '');
  const groups = groupBy(memberships, ({ group }) => [group]);
  const byName = groupBy(others, ({ name, id }) => [groupKey(name), groupKey(id)]);
  const groupsWork = new Set([...groups.keys()].flatMap((name) => byName.get(groupKey(name)) ?? []));
  refuseMisspeltMembers(
    memberships,
    others.filter((each) => !groupsWork.has(each)),
  );

  const [students, idle] = [new Map(list.map((each) => [each.id, each])), [] as string[]];
  const areMembersNamed = memberships.some(({ member }) => member.attempts.length > 0);
  for (const [name, own] of groups) {
    const members = own.map(({ member }) => member);
    // Work may be handed in under the group's own name, and not under a member's.
    const asGroup = byName.get(groupKey(name)) ?? [];
    for (const each of asGroup) refuseIfPerson(each, name, own, areMembersNamed);
    const handedIn = [...asGroup, ...members].filter(({ attempts }) =>
      attempts.some(({ entries }) => entries.length > 0),
    );
    if (handedIn.length === 0) idle.push(name);
    else for (const { id } of asGroup) students.delete(id);
    for (const member of handedIn.length > 0 ? sharing(name, members, handedIn, times) : []) {
      students.set(member.id, member);
    }
  }
  return {
    students: [...students.values()],
    notes: idle.length > 0 ? [`These groups handed in nothing: ${allOf(idle)}.`] : [],
  };
}

/** Each member, with the attempts of them all. */
function sharing(
  group: string,
  members: readonly Enrolled[],
  handedIn: readonly Enrolled[],
  times: Times,
): Enrolled[] {
  const timeOf = ({ id }: Enrolled): number => times.get(id)?.at(-1) ?? NaN;
  // Those whom the download already has in one group have one upload between them.
  const uploaders = [...groupBy(handedIn, (each) => [each.group ?? each]).values()].map(([first]) => first);
  const dated = uploaders
    .flatMap((by) => by.attempts.map((attempt) => ({ by, attempt })))
    .sort(
      (a, b) =>
        timeOf(a.by) - timeOf(b.by) || compare(a.attempt, b.attempt) || uploadOf(a.by) - uploadOf(b.by),
    );
  const { by: last } = dated[dated.length - 1];
  const note: Note =
    uploaders.length > 1
      ? {
          message: `Several in the group ${group} handed in work. The latest that could be told, from ${last.name}, was graded for all.`,
          doubtful: true,
        }
      : { message: `This is the work of the group ${group}.` };
  const [attempts, asGroup] = [
    dated.map(({ attempt }) => attempt),
    handedIn.find((each) => !members.includes(each)),
  ];
  return members.map((member, index) => ({
    ...member,
    group,
    attempts,
    notes: [...last.notes, note],
    returnTo: member.returnTo ?? (index === 0 ? asGroup?.returnTo : undefined),
    isUnlisted: false,
  }));
}

function compare(a: Attempt, b: Attempt): number {
  return a.input - b.input || (a.submittedAt ?? '').localeCompare(b.submittedAt ?? '', 'en');
}

/** Canvas has no times, but numbers its uploads in order. */
function uploadOf({ returnTo }: Enrolled): number {
  return returnTo?.source === 'canvas' ? Number(/(\d+)_$/.exec(returnTo.prefix)?.[1] ?? 0) : 0;
}

/** Whether one word could be a slip of the hand for the other. Another number is another student, however near. */
function isNearlyLike(one: string, other: string): boolean {
  const [a, b] = [one, other].map((word) => word.toLowerCase().slice(0, 100));
  if (a.replace(/\D/g, '') !== b.replace(/\D/g, '')) return false;
  const hasSameLetters = (): boolean => String([...a].sort()) === String([...b].sort());
  const edits = distance(a, b);
  return edits <= 1 || (edits === 2 && (a.length >= 6 || hasSameLetters()));
}

function refuseMisspeltMembers(memberships: readonly Membership[], alone: readonly Enrolled[]): void {
  for (const { member, where } of memberships.filter(({ isUnconfirmed }) => isUnconfirmed)) {
    const meant = alone.find(({ id, name }) => isNearlyLike(member.id, id) || isNearlyLike(member.id, name));
    if (meant) {
      throw new InputError(
        `${where}: "${member.id}" is nowhere else, and is spelt nearly like ${displayName(meant)}, who is in no group. Correct it. If they are two people, add a row for ${meant.id} with no group.`,
      );
    }
  }
}

/** Work under a group's name is the group's only if nothing suggests a person of that name. */
function refuseIfPerson(
  work: Enrolled,
  group: string,
  own: readonly Membership[],
  areMembersNamed: boolean,
): void {
  if (work.group !== undefined && groupKey(work.group) === groupKey(group)) return;
  const isSpeltOtherwise = work.id !== group && work.name !== group && work.lmsIds.canvas === undefined;
  const isLikeMembers = own.some(({ member }) => isNearlyLike(member.id, work.id));
  if (work.rows.length > 0 || isLikeMembers || (isSpeltOtherwise && areMembersNamed)) {
    throw new InputError(
      `${own[0].where}: "${group}" could be the group or the student ${displayName(work)}. If that is a student, rename the group. If it is the group's work, name it by one of the members.`,
    );
  }
}

function readMemberships(people: People, hasGradebook: boolean, bytes: Buffer, path: string): Membership[] {
  const isCanvas =
    readSheet(bytes, path, (cells) => cells.some((cell) => /^canvas_user_id$/i.test(cell)))[1] >= 0;
  const groups = new Map<string, string>();
  const spellings = new Map<string, string>();
  const read = ({ cells, where }: TableRow<string>): Membership[] => {
    const { student, group: written, name = '', login = '' } = cells;
    // "Toads" and "toads" are one group, under the name that comes first.
    const group = spellings.get(groupKey(written)) ?? written;
    spellings.set(groupKey(written), group);
    const found =
      (isCanvas ? people.withLmsId('canvas', student).at(0) : undefined) ??
      (login ? people.one(login) : undefined) ??
      people.one(student);
    if (group === '') return found ? [{ member: found, group, where, isUnconfirmed: false }] : [];
    if (student === '' || (!found && hasGradebook)) {
      throw new RowMistake(`no student is called "${student}". Use an id from the gradebook.`);
    }
    const known = found ?? unlisted(student);
    // Canvas names a group's files after the group, and not after the member whose id they have.
    const member = name && known.rows.length === 0 ? { ...known, name, nameInDownload: known.name } : known;
    const earlier = groups.get(member.id);
    if (earlier !== undefined && earlier !== group) {
      throw new RowMistake(`${student} is already in the group ${earlier}. Keep one of the two rows.`);
    }
    groups.set(member.id, group);
    return earlier === undefined ? [{ member, group, where, isUnconfirmed: !found && !isCanvas }] : [];
  };
  return readRows<string, Membership[]>(bytes, path, isCanvas ? CANVAS : PLAIN, read).flat();
}
