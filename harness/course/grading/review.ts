// What can be said of a student's result only beside the others', or beside the last run's.
import { groupBy } from '../../group';
import { TIMES_ROW } from '../../points';
import { type Concern, displayName, isSettled, type StudentResult, type Unknown } from '../../result';
import { allOf, counted } from '../../words';
import type { PastRun } from '../history/changes';
import { counterparts, staleOverrides, summaryOf } from '../history/summary';
import { isWholeGroup } from '../roster/enrolled';
import { checkPlace } from '../score/comment-places';
import type { OverrideRow } from '../score/overrides';
import { versionOfWork } from '../score/overrides-file';
import type { Graded } from './final-result';
import type { Plan } from './plan';

/** Adds to each result what needs a person, and whether it is held back. */
export function reviewed(plan: Plan, graded: readonly Graded[], earlier?: PastRun): Graded[] {
  const results = graded.map(({ result }) => result);
  const before = counterparts(earlier?.students ?? [], results);
  const groups = groupBy(results, ({ group }) => (group === undefined ? [] : [group]));
  const listed = <Item>(items: readonly Item[]): readonly Item[] | undefined =>
    items.length > 0 ? items : undefined;
  return graded.map((each) => {
    const { result } = each;
    const members = groups.get(result.group ?? '') ?? [];
    const { rows } = each.basis.settings;
    const stale = staleRows(
      rows,
      result,
      staleOverrides(before.get(result), summaryOf(result), each.origin.flags.includes('times')),
    );
    // A row for other files stays as it is once the score has been accepted.
    const isForOtherFiles = ({ criterion }: OverrideRow): boolean =>
      stale.all.includes(criterion) ||
      (stale.areAccepted && before.get(result)?.overrides.has(criterion) === true);
    for (const row of rows) if (!isForOtherFiles(row)) checkPlace(row, result.files);
    const unaccepted = stale.areAccepted ? undefined : listed(stale.all);
    return {
      ...each,
      result: {
        ...result,
        doubts: listed([...(result.doubts ?? []), ...unequalPenalties(members), ...withoutRow(each, plan)]),
        staleOverrides: unaccepted,
        heldBack: plan.fillAll
          ? undefined
          : listed(unknownsOf({ ...each, result: { ...result, staleOverrides: unaccepted } }, plan)),
      },
    };
  });
}

/**
 * The criteria of the rows that were made for other files, and whether somebody has accepted the score on these files since.
 * @param byHistory Those that the last run shows to be so. It counts for rows that do not say which files they are for.
 */
function staleRows(
  rows: readonly OverrideRow[],
  { files }: StudentResult,
  byHistory: readonly string[],
): { all: string[]; areAccepted: boolean } {
  const version = rows.length > 0 && versionOfWork(files);
  const isStale = ({ work, criterion }: OverrideRow): boolean =>
    work ? work !== version : byHistory.includes(criterion);
  return {
    all: [
      ...new Set([
        ...rows.filter(isStale).map(({ criterion }) => criterion),
        ...byHistory.filter((key) => key === TIMES_ROW),
      ]),
    ],
    areAccepted: rows.some((row) => row.kind === 'accept' && !isStale(row)),
  };
}

/** A Moodle group whose members all have records of their own has no row left, and needs none. */
function withoutRow({ student }: Graded, { gradebook }: Plan): Concern[] {
  const lacksRow = gradebook && student.rows.length === 0 && !isWholeGroup(student) && !student.couldBe;
  return lacksRow
    ? [
        {
          kind: 'No row',
          message:
            "This work matches no row of the gradebook, so its grade is not in it. Name its folder by the student's id, or enter the grade yourself and accept the score.",
        },
      ]
    : [];
}

function unknownsOf({ result, student }: Graded, { rubric }: Plan): Unknown[] {
  const { criteria, lateness } = result;
  if (isSettled(result)) return [];
  const unknowns = {
    mark: !lateness?.isTooLate && criteria.some(({ awaits, maxPoints }) => awaits && maxPoints > 0),
    time: rubric.late !== undefined && lateness?.days === null,
    owner: student.couldBe !== undefined,
  };
  return (['mark', 'time', 'owner'] as const).filter((key) => unknowns[key]);
}

/** Days that the instructor has set are meant. An extension for one member may not be. */
function unequalPenalties(members: readonly StudentResult[]): Concern[] {
  const open = members.filter(
    ({ lateness, override, score }) => !lateness?.override && !override && score !== null,
  );
  const costs = open.map(({ lateness }) => (lateness?.isTooLate ? Infinity : (lateness?.penalty ?? 0)));
  if (new Set(costs).size < 2) return [];
  const described = open.map((member) => {
    const { days = 0, due, isExtended } = member.lateness ?? {};
    const state =
      days === null ? 'late by an unknown time' : days ? `${counted(days, 'day')} late` : 'on time';
    return `${state} for ${displayName(member)}${isExtended && due ? ` (with an extension to ${due})` : ''}`;
  });
  const message = `The group's one upload is ${allOf(described)}. Give the extension to the group, or confirm the days with a days-late override.`;
  return [{ kind: 'Late', message }];
}
