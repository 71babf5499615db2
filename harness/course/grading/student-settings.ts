// Which overrides, which extension and which time apply to each student.
import { groupBy } from '../../group';
import { ADJUSTMENT } from '../../points';
import type { Enrolled } from '../roster/enrolled';
import { addsUp, type OverrideRow } from '../score/overrides';
import type { Plan } from './plan';

export interface StudentSettings {
  readonly rows: readonly OverrideRow[];
  readonly extension?: number;
  /** From the times file, the earliest first. */
  readonly handedIn?: readonly number[];
}

/** For a member of a group, `shared` is the part that was set for all its members. */
export function settingsByStudent({
  overrides,
  extensions,
  times,
  students,
}: Plan): (student: Enrolled) => StudentSettings & { shared?: StudentSettings } {
  const groups = groupBy(students, ({ group }) => (group === undefined ? [] : [group]));
  const ownOf = ({ id }: Enrolled): StudentSettings => ({
    rows: overrides.get(id) ?? [],
    extension: extensions.get(id),
    handedIn: times.get(id),
  });
  return (student) => {
    const own = ownOf(student);
    if (student.group === undefined) return own;
    const members = groups.get(student.group) ?? [];
    // A member of a Moodle group who has a record of their own still gets what was set for the group's record.
    const whole = members.find(({ name }) => name === student.group);
    const shared = whole ? ownOf(whole) : commonTo(members.map(ownOf));
    // The group has one upload, so a time for any member is the time of all.
    const known = members.flatMap(({ id }) => times.get(id) ?? []);
    const handedIn = known.length > 0 ? [...new Set(known)].sort((a, b) => a - b) : undefined;
    return {
      rows:
        whole && whole.id !== student.id
          ? [
              ...own.rows,
              ...shared.rows.filter(
                (row) =>
                  !own.rows.some(
                    ({ criterion, where }) =>
                      where === row.where || (criterion === ADJUSTMENT && criterion === row.criterion),
                  ),
              ),
            ]
          : own.rows,
      extension: own.extension ?? shared.extension,
      handedIn,
      shared: { ...shared, handedIn },
    };
  };
}

function commonTo([first, ...others]: readonly StudentSettings[]): StudentSettings {
  const isLike = (one: OverrideRow, other: OverrideRow): boolean =>
    one.criterion === other.criterion &&
    one.kind === other.kind &&
    (!['comment', 'deduction'].includes(one.kind) || one.reason === other.reason) &&
    (!addsUp(one) || one.points === other.points);
  const inOthers = (own: OverrideRow): (OverrideRow | undefined)[] =>
    others.map(({ rows }) => rows.find((row) => isLike(own, row)));
  return {
    rows: first.rows
      .filter((row) => inOthers(row).every((other) => other?.points === row.points))
      .map((row) =>
        inOthers(row).every((other) => other?.reason === row.reason) ? row : { ...row, reason: '' },
      ),
    extension: others.every(({ extension }) => extension === first.extension) ? first.extension : undefined,
  };
}
