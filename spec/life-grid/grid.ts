import { expectRulesInCell } from '../checks/delegation';
import { recordGenerations } from '../checks/dialogues';
import { holds, reading, startingFrom } from '../checks/player';
import { studyOf } from '../checks/study';
import { expectSimultaneousUpdate } from '../checks/update-order';
import type { Exam } from '../exam';
import { area, fromPicture, sizeOf } from '../life/board';
import { boards, STUDY } from '../life/generators';
import { callsOf, crashIn, failingTrial, findingOf } from '../scenario';
import { blocked, fail } from '../verdict';
import { create, handsOf, obstacleOf, requirePlayer } from './access';

export function expectGridToMoveAtOnce(exam: Exam): void {
  const player = requirePlayer(exam);
  // Cells that do nothing by themselves leave nothing to see of the grid's part.
  if (studyOf(player).kind === 'inert' && exam.lost('birth-rule')) blocked('birth-rule');
  expectSimultaneousUpdate(player);
}

export function expectGridPlanToChangeNothing(exam: Exam): void {
  const player = requirePlayer(exam);
  if (exam.lost('simultaneous-update')) return;
  const trial = failingTrial(exam, boards(), (start) => {
    const scenario = startingFrom(player, start, { call: ['plan'] }, reading(player, start));
    // A crash on some shapes of grid is the wiring's.
    return holds(player, sizeOf(start)) && !crashIn(exam, callsOf(scenario), scenario.cells)
      ? scenario
      : undefined;
  });
  const message = "The grid's plan() changes the cells.";
  if (trial) fail(findingOf(trial, { message, hint: 'Nothing should change until act() is called.' }));
}

export function expectGridToDelegate(exam: Exam): void {
  const hands = handsOf(exam);
  if (crashIn(exam, [create(exam, STUDY)], area(STUDY))) {
    blocked(obstacleOf(exam), { message: 'No grid can be made.' });
  }
  const canFill = !crashIn(exam, hands.setUp(fromPicture(['OO', 'O.'])), 4);
  const generations = recordGenerations(exam, (start) =>
    canFill ? hands.setUp(start) : [create(exam, sizeOf(start))],
  );
  expectRulesInCell(exam, generations);
}
