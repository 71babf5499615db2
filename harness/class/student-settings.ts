// Which overrides and which extension apply to each student.
import { groupBy } from '../group';
import type { OverrideRow } from '../score/overrides';
import type { Enrolled } from './enrolled';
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
  const inOthers = ({ criterion }: OverrideRow): (OverrideRow | undefined)[] =>
    others.map(({ rows }) => rows.find((row) => row.criterion === criterion));
  return {
    rows: first.rows
      .filter((row) => inOthers(row).every((other) => other?.points === row.points))
      .map((row) =>
        inOthers(row).every((other) => other?.reason === row.reason) ? row : { ...row, reason: '' },
      ),
    extension: others.every(({ extension }) => extension === first.extension) ? first.extension : undefined,
  };
}
