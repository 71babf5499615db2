// Which overrides and which extension apply to each student.
import { groupBy } from '../group';
import type { OverrideRow } from '../score/overrides';
import type { Enrolled } from './class-list';
import type { Plan } from './plan';

interface Settings {
  readonly rows: readonly OverrideRow[];
  readonly extension?: number;
}

/** For a member of a group, `shared` is the part that was set for all its members. */
export function settingsByStudent({
  overrides,
  extensions,
  students,
}: Plan): (student: Enrolled) => Settings & { shared?: Settings } {
  const groups = groupBy(students, ({ group }) => (group === undefined ? [] : [group]));
  const ownOf = ({ id }: Enrolled): Settings => ({
    rows: overrides.get(id) ?? [],
    extension: extensions.get(id),
  });
  return (student) => {
    const own = ownOf(student);
    if (student.group === undefined) return own;
    const members = groups.get(student.group) ?? [];
    // A member of a Moodle group who has a record of their own still gets what was set for the group's record.
    const whole = members.find(({ name }) => name === student.group);
    const shared = whole ? ownOf(whole) : commonTo(members.map(ownOf));
    return { rows: [...own.rows, ...shared.rows], extension: own.extension ?? shared.extension, shared };
  };
}

function commonTo([first, ...others]: readonly Settings[]): Settings {
  const isForAll = ({ criterion, points, reason }: OverrideRow): boolean =>
    others.every(({ rows }) =>
      rows.some((row) => row.criterion === criterion && row.points === points && row.reason === reason),
    );
  return {
    rows: first.rows.filter(isForAll),
    extension: others.every(({ extension }) => extension === first.extension) ? first.extension : undefined,
  };
}
