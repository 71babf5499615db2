// Gives each member of a group the group's work.
import { allOf } from '../../spec/words';
import type { Person } from '../gradebook/layout';
import { groupKey } from '../gradebook/matching';
import { groupBy } from '../group';
import { readSheet } from '../intake/sheet';
import { readRows, RowMistake } from '../intake/table';
import { STUDENT_COLUMN } from '../score/overrides-file';
import type { Enrolled } from './enrolled';
import { Directory } from './directory';

const GROUP = { names: ['group_name', 'group', 'team'], like: /^(group|team)\b/ };
const PLAIN = { student: STUDENT_COLUMN, group: GROUP };
const CANVAS = {
  student: { names: ['canvas_user_id'] },
  group: GROUP,
  login: { names: ['login_id'], isOptional: true },
  // The header of the names is in the teacher's language.
  name: { names: ['name'], like: /^(nom|nombre|nome|naam|namn|navn|姓名|名前)$/, isOptional: true },
};

interface Membership {
  readonly member: Enrolled;
  readonly group: string;
}

/** @param people Those in the gradebook. With none, a member who handed in nothing is taken on the file's word. */
export function withGroups(
  list: readonly Enrolled[],
  people: readonly Person[],
  bytes: Buffer,
  path: string,
): { students: Enrolled[]; notes: string[] } {
  const memberships = readMemberships(new Directory(list, people), people.length > 0, bytes, path);
  const byName = groupBy(list, ({ name, id }) => [groupKey(name), groupKey(id)]);
  const [students, idle] = [new Map(list.map((each) => [each.id, each])), [] as string[]];
  const inGroups = new Set(memberships.map(({ member }) => member.id));
  for (const [name, all] of groupBy(memberships, ({ group }) => [group])) {
    const members = all.map(({ member }) => member);
    // Work may be handed in under the group's own name, and not under a member's.
    const asGroup = (byName.get(groupKey(name)) ?? []).filter(({ id }) => !inGroups.has(id));
    const handedIn = [
      ...asGroup,
      ...members.filter(({ entries, id }) => entries.length > 0 && students.has(id)),
    ];
    const work = handedIn
      .toSorted(
        (a, b) =>
          b.input - a.input ||
          uploadOf(b) - uploadOf(a) ||
          (b.submittedAt ?? '').localeCompare(a.submittedAt ?? '', 'en'),
      )
      .at(0);
    if (!work) {
      idle.push(name);
      continue;
    }
    const isDoubtful = new Set(handedIn.map(({ entries }) => entries[0]?.read)).size > 1;
    const note = isDoubtful
      ? {
          message: `Several in the group ${name} handed in work. The latest that could be told, from ${work.name}, was graded for all.`,
          doubtful: true as const,
        }
      : { message: `This is the work of the group ${name}.` };
    for (const { id } of asGroup) students.delete(id);
    for (const [index, member] of members.entries()) {
      const { entries, late, submittedAt, minutesLate, hasExtensionInLms, input } = work;
      const returnTo = member.returnTo ?? (index === 0 && asGroup.includes(work) ? work.returnTo : undefined);
      students.set(member.id, {
        ...member,
        entries,
        late,
        submittedAt,
        minutesLate,
        hasExtensionInLms,
        source: member.returnTo ? member.source : work.source,
        input,
        returnTo,
        group: name,
        notes: [...work.notes, note],
      });
    }
  }
  return {
    students: [...students.values()],
    notes: idle.length > 0 ? [`These groups handed in nothing: ${allOf(idle)}.`] : [],
  };
}

/** Canvas has no times, but numbers its uploads in order. */
function uploadOf({ source, returnTo = '' }: Enrolled): number {
  return source === 'canvas' ? Number(/(\d+)_$/.exec(returnTo)?.[1] ?? 0) : 0;
}

function readMemberships(
  directory: Directory,
  hasGradebook: boolean,
  bytes: Buffer,
  path: string,
): Membership[] {
  const isCanvas =
    readSheet(bytes, path, (cells) => cells.some((cell) => /^canvas_user_id$/i.test(cell)))[1] >= 0;
  const groups = new Map<string, string>();
  const spellings = new Map<string, string>();
  const read = ({ student, group: written, name = '', login = '' }: Record<string, string>): Membership[] => {
    if (written === '') return [];
    // "Toads" and "toads" are one group, under the name that comes first.
    const group = spellings.get(groupKey(written)) ?? written;
    spellings.set(groupKey(written), group);
    const found = directory.lookUp(student) ?? (login ? directory.lookUp(login) : undefined);
    if (student === '' || (!found && hasGradebook)) {
      throw new RowMistake(`no student is called "${student}". Use an id from the gradebook.`);
    }
    const known: Enrolled = found ?? {
      id: student,
      name: student,
      source: 'folders',
      input: 0,
      rows: [],
      notes: [],
      entries: [],
    };
    // Canvas names a group's files after the group, and not after the member whose id they have.
    const member = name && known.rows.length === 0 ? { ...known, name, nameInDownload: known.name } : known;
    const earlier = groups.get(member.id);
    if (earlier !== undefined && earlier !== group) {
      throw new RowMistake(`${student} is already in the group ${earlier}. Keep one of the two rows.`);
    }
    groups.set(member.id, group);
    return earlier === undefined ? [{ member, group }] : [];
  };
  return (
    isCanvas
      ? readRows(bytes, path, CANVAS, ({ cells }) => read(cells))
      : readRows(bytes, path, PLAIN, ({ cells }) => read(cells))
  ).flat();
}
