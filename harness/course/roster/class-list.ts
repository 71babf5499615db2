// Who is in the class, and which work is whose: from the inputs and, where there is one, the gradebook.
import { groupBy } from '../../group';
import { InputError } from '../../input-error';
import { displayName } from '../../result';
import { allOf, anyOf } from '../../words';
import type { Source } from '../intake/downloads/download';
import { groupKey, nameKey } from '../intake/keys';
import type { Roster, Student } from '../intake/roster';
import type { Gradebook } from '../lms/gradebook';
import type { Person } from '../lms/layout';
import { attemptsOf, oldestFirst } from './attempts';
import { type Enrolled, isLms, isWholeGroup, unlisted } from './enrolled';
import { candidatesFor, isOnlyAlike } from './matching';
import { People } from './people';

export interface NamedRoster extends Pick<Roster, 'source' | 'students'> {
  readonly path: string;
}

/** A roster, with its place on the command line. */
type Input = NamedRoster & { readonly place: number };

export function classListOf(rosters: readonly NamedRoster[], gradebook?: Gradebook): Enrolled[] {
  const inputs = rosters.map((roster, place) => ({ ...roster, place }));
  // The LMS's downloads are read first, wherever they stand: the order of the inputs decides only whose work is later.
  const isGradebooks = ({ source }: Input): number => Number(source === gradebook?.layout.lms);
  const downloads = inputs
    .filter(({ source }) => isLms(source))
    .sort((a, b) => isGradebooks(b) - isGradebooks(a));
  let list = gradebook ? [...gradebook.people.keys()].map((row) => fromRow(row, gradebook.layout.lms)) : [];
  for (const input of [...downloads, ...inputs.filter(({ source }) => !isLms(source))]) {
    list = withInput(list, input, downloads.length > 0);
  }
  const ordered = withOwnIds(list).map((each) => ({ ...each, attempts: oldestFirst(each.attempts) }));
  // A member of a Moodle group has the group's work, for when an instructor's file names them alone.
  const groups = groupBy(ordered.filter(isWholeGroup), ({ rows }) => rows);
  return ordered.map((each) => {
    const [whole] = (each.isUnlisted && groups.get(each.rows[0])) || [];
    return whole ? { ...each, group: whole.group, attempts: whole.attempts, notes: whole.notes } : each;
  });
}

function fromRow(row: Person, lms: Source): Enrolled {
  const id = row.key ?? row.ids[0].replace(/^#/, '');
  return {
    ...unlisted(id, row.name || id),
    section: row.section,
    rows: [row],
    lmsIds: row.key ? { [lms]: row.key } : {},
  };
}

function withInput(list: readonly Enrolled[], input: Input, hasDownload: boolean): Enrolled[] {
  const { source, students, path } = input;
  const people = new People(list);
  const wholeGroups = groupBy(list.filter(isWholeGroup), ({ rows }) => rows);
  const rowsByGroup = groupBy(
    list.filter((each) => !isWholeGroup(each)).flatMap(({ rows }) => rows),
    ({ groups = [] }) => groups.map(groupKey),
  );
  const arrivals = students.map((student) => {
    const members = source === 'moodle' ? rowsByGroup.get(groupKey(student.name)) : undefined;
    const found = members
      ? (wholeGroups.get(members[0]) ?? [
          { ...unlisted(student.id, student.name), group: student.name, rows: members },
        ])
      : candidatesFor(student, source, people).map((each) => wholeGroups.get(each.rows[0])?.[0] ?? each);
    return { student, found: [...new Set(found)] };
  });
  const claims = groupBy(arrivals, ({ found }) => (found.length === 1 ? found : []));
  const changed = new Map<Enrolled, Enrolled>();
  for (const { student, found } of arrivals) {
    const rivals = claims.get(found[0])?.map((each) => each.student.id) ?? [];
    const isClear = found.length === 1 && rivals.length === 1;
    if (found.length > 0 && !isClear && !isLms(source)) {
      throw new InputError(
        found.length > 1
          ? `The folder "${student.id}" in ${path} could be the work of ${anyOf(found.map(displayName))}. Rename it to ${anyOf(found.map((each) => `"${people.wordFor(each)}"`))}.`
          : `${allOf(rivals.map((id) => `"${id}"`))} in ${path} could each be the work of ${displayName(found[0])}. Keep one, or name each folder by its student's id.`,
      );
    }
    // Names in a download cannot be changed, so there the work is graded, and its score held back. So is a namesake's.
    const owner =
      isClear && (isLms(source) || !isOnlyAlike(student, found[0]))
        ? found[0]
        : {
            ...unlisted(student.id, student.name),
            couldBe: found.length > 0 ? found.map(displayName) : undefined,
          };
    changed.set(owner, withWork(owner, student, input, hasDownload));
  }
  return [...new Set([...list, ...changed.keys()])].map((each) => changed.get(each) ?? each);
}

function withWork(
  owner: Enrolled,
  student: Student,
  { source, place, path }: Input,
  hasDownload: boolean,
): Enrolled {
  // They keep the id of their first work. Beside a download, a folder's name gives way to the gradebook's id.
  const id = owner.isUnlisted && (isLms(source) || !hasDownload) ? student.id : owner.id;
  const isNamedBetter = owner.name !== owner.id && nameKey(owner.name) !== nameKey(student.name);
  const name = owner.isUnlisted && !isNamedBetter ? student.name : owner.name;
  const aliases = new Set([
    ...(owner.aliases ?? []),
    ...(student.aliases ?? []),
    ...(isLms(source) ? [] : [student.id]),
  ]);
  if (id === student.id) aliases.delete(id);
  const isByNameAlone =
    owner.rows.length === 0 &&
    owner.returnTo &&
    owner.returnTo.source !== source &&
    new People([owner]).withId(student.id).length === 0;
  const message = `"${isLms(source) ? student.name : student.id}" in ${path} was taken for this student by the name alone. A gradebook would show any namesake.`;
  return {
    ...owner,
    id,
    name,
    nameInDownload:
      owner.nameInDownload ?? (isLms(source) && name !== student.name ? student.name : undefined),
    aliases: aliases.size > 0 ? [...aliases] : undefined,
    section: owner.section ?? student.section,
    group: owner.group ?? student.group,
    lmsIds: isLms(source) && !isWholeGroup(owner) ? { ...owner.lmsIds, [source]: student.id } : owner.lmsIds,
    attempts: [
      ...owner.attempts,
      ...attemptsOf(student, place, source === 'moodle' ? owner.rows.filter(({ timing }) => timing) : []),
    ],
    notes: isByNameAlone ? [...owner.notes, { message, doubtful: true }] : owner.notes,
    returnTo:
      student.returnTo && (owner.returnTo?.source ?? source) === source
        ? { ...student.returnTo, source }
        : owner.returnTo,
    isUnlisted: false,
  };
}

/** Two people may have one number, as a Moodle group and a participant do. Whoever has work keeps it. */
function withOwnIds(list: readonly Enrolled[]): Enrolled[] {
  const taken = new Set<string>();
  return list
    .toSorted((a, b) => Number(a.isUnlisted) - Number(b.isUnlisted))
    .map((each) => {
      let { id } = each;
      while (taken.has(id)) id = `participant-${id}`;
      taken.add(id);
      return { ...each, id };
    });
}
