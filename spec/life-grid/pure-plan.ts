import { playing } from '../checks/player';
import { studyOf } from '../checks/study';
import { IN_PLACE } from '../checks/update-order';
import type { Exam } from '../exam';
import { boards } from '../life/generators';
import { attempt, callsOf, doing, failingTrial, findingOf, trialFails, wentWrong } from '../scenario';
import { blocked, fail } from '../verdict';
import { playerOf } from './access';
import {
  ACT,
  blockedByToggle,
  cellAmong,
  MIDDLE,
  neighbourKind,
  outcomeOf,
  PLAN,
  SOME_NEIGHBOURHOODS,
  stepping,
} from './lone-cell';
import { loneStudy } from './rules';

export function expectPurePlan(exam: Exam): void {
  const { crashesOn } = loneStudy(exam);
  const kind = neighbourKind(exam);
  if (crashesOn) return expectPurePlanInGrid(exam);
  for (const neighbourhood of SOME_NEIGHBOURHOODS) {
    const states = neighbourhood.flat();
    const expected = [[states[MIDDLE], ...states.toSpliced(MIDDLE, 1)]];
    const reads = { call: ['readCells', states.length] as const, expected };
    const trial = attempt(exam, cellAmong(exam, neighbourhood, kind, reads, { call: PLAN }, reads));
    if (!wentWrong(trial)) continue;
    if (!callsOf(trial.scenario).includes(PLAN)) blockedByToggle();
    fail({ ...findingOf(trial, PLAN_ACTS), boards: undefined });
  }
  for (const neighbourhood of SOME_NEIGHBOURHOODS) {
    const expected = [[outcomeOf(exam, stepping(exam, neighbourhood, kind)) as boolean]];
    const trial = attempt(
      exam,
      cellAmong(exam, neighbourhood, kind, ...doing([PLAN, PLAN, ACT]), { call: ['readCells', 1], expected }),
    );
    if (wentWrong(trial)) fail({ ...findingOf(trial, PLANS_DIFFER), boards: undefined });
  }
}

const PLAN_ACTS = {
  ...IN_PLACE,
  message: 'plan() changes whether a cell is alive. It should only decide, and leave the change to act().',
  hint: 'Keep the decision in a second field until act() is called.',
};

const PLANS_DIFFER = {
  message: 'Calling plan() twice gives another result than calling it once.',
  hint: 'Each plan() should start afresh. Is there a count or a flag that carries over from the last one?',
};

/** For a cell that cannot be given neighbours from outside, the grid's `plan` has to stand in. */
function expectPurePlanInGrid(exam: Exam): void {
  const player = playerOf(exam);
  if (!player || studyOf(player).kind !== 'fitted') {
    blocked('survival-rule', { message: 'plan() does not finish.' });
  }
  const trial = failingTrial(exam, boards(), (start) => {
    const scenario = playing(player, start);
    if (trialFails(exam, scenario)) return undefined;
    const { lines } = scenario;
    const planning = [{ call: ['plan'] as const }, { call: lines.at(-1)?.call ?? PLAN, expected: start }];
    return { ...scenario, lines: lines.toSpliced(-2, 0, ...planning) };
  });
  if (trial) fail(findingOf(trial, PLANS_DIFFER));
}
