import fc from 'fast-check';
import { area, sizeOf, type Board } from '../life/board';
import { countIn } from '../life/fit';
import { boards, boardsToStep, BUSY_BOARDS, randomBoards, simplerBoards, STUDY } from '../life/generators';
import { explainInertia } from '../life/rule-mistakes';
import type { Cases } from '../property';
import { failingTrial, findingOf } from '../scenario';
import { blocked, fail, type Explanation } from '../verdict';
import { historyFault } from './history';
import { isExcused, playing, type Player } from './player';
import { explainStatic } from './sharing';
import { smallestShowing, visiblyWrong, wrongStep, type Symptom } from './showing';
import { culpritOf, observe, studyOf, type Fitted, type Study } from './study';
import { oddCells, surveyOf } from './survey';

export const IN_PLACE: Explanation = {
  diagnosis: 'updates-in-place',
  message: 'Your cells change one at a time, so later cells count neighbours that have already changed.',
  hint: 'No cell may take its next state until every cell has decided on one.',
};

/** Holds the order of update to the assignment's, by the rule and the wiring that the cells really follow. */
export function expectSimultaneousUpdate(player: Player): void {
  const study = studyOf(player);
  if (study.kind !== 'fitted') return failWithoutModel(player, study);
  const symptom = lateCounting(player, study);
  const start = smallestShowing(player, casesFor(player, study), symptom);
  if (start) fail(wrongStep(player, start, symptom, IN_PLACE));
}

/** @param charged Criteria that fail through the same things: an old next state, or an old count. */
export function expectNoMemory(player: Player, charged: readonly string[] = []): void {
  const { exam } = player;
  const isStale = (id: string): boolean => exam.verdict(id)?.diagnosis === 'stale-next-state';
  if (exam.lost('simultaneous-update') || ['survival-rule', 'birth-rule'].some(isStale)) return;
  const fault = charged.some((id) => exam.lost(id)) ? undefined : historyFault(player);
  if (fault?.criterion === 'simultaneous-update') fail(fault.finding);
}

function lateCounting(player: Player, study: Fitted): Symptom {
  return (start) => {
    const size = sizeOf(start);
    const seen = observe(player, start);
    if (!seen) return [];
    const odd = oddCells(study.rule, size, seen);
    if (odd.length === 0 || isExcused(player, size)) return [];
    const beyondOrder = oddCells(study.rule, size, seen, true);
    const mayBeOrder = surveyOf(player, study, STUDY).late.size > 0 || odd.length > beyondOrder.length;
    if (!mayBeOrder) return [];
    const { late, wiring } = surveyOf(player, study, size);
    const changedByIt = (cell: number): boolean =>
      study.rule(seen[cell], countIn(seen, wiring[cell] as number[])) === !seen[area(size) + cell];
    return visiblyWrong(
      player,
      start,
      odd.filter((cell) => late.has(cell) && changedByIt(cell)),
    );
  };
}

/** With a wrong wiring every size would need a survey of its own, and would say what the first has said. */
function casesFor(player: Player, study: Fitted): Cases<Board> {
  const { isRight, late } = surveyOf(player, study, STUDY);
  if (isRight || late.size > 0) return boardsToStep();
  return { examples: BUSY_BOARDS, random: randomBoards(fc.constant(STUDY)), simplify: simplerBoards };
}

const UNMODELLED = {
  erratic: {
    message: "A cell's next state depends on more than the eight cells around it.",
    hint: 'One step should move every cell on by exactly one generation.',
  },
  crashes: { message: 'The step does not finish.' },
};

function failWithoutModel(player: Player, study: Exclude<Study, Fitted>): void {
  const culprit = culpritOf(player, study);
  if (culprit !== 'simultaneous-update') blocked(culprit);
  const cases = boardsToStep();
  const trial = failingTrial(
    player.exam,
    { ...cases, examples: [...boards().examples, ...cases.examples] },
    (start) => (isExcused(player, sizeOf(start)) ? undefined : playing(player, start)),
  );
  const explanation =
    sharedNextState(player, study) ??
    (study.kind === 'inert' ? explainInertia(study.fates) : UNMODELLED[study.kind]);
  fail(trial ? findingOf(trial, explanation) : explanation);
}

function sharedNextState(player: Player, { kind }: Study): Explanation | undefined {
  return kind === 'crashes' ? undefined : explainStatic(player.exam, player.setUp(BUSY_BOARDS[0]));
}
