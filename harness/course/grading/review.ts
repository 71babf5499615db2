// What can be said of a student's result only beside the others', or beside the last run's.
import { groupBy } from '../../group';
import { type Concern, displayName, type StudentResult, type Unknown } from '../../result';
import { allOf, counted } from '../../words';
import type { PastRun } from '../history/changes';
import { counterparts, staleOverrides, summaryOf } from '../history/summary';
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
    return {
      ...each,
      result: {
        ...result,
        doubts: listed([...(result.doubts ?? []), ...unequalPenalties(members)]),
        staleOverrides: listed(
          staleOverrides(before.get(result), summaryOf(result), each.origin.flags.includes('times')),
        ),
        heldBack: plan.fillAll ? undefined : listed(unknownsOf(each, plan)),
      },
    };
  });
}

function unknownsOf({ result, student }: Graded, { rubric }: Plan): Unknown[] {
  const { criteria, lateness, override } = result;
  if (override) return [];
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
