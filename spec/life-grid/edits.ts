import { holds, reading, startingFrom, togglingTwice } from '../checks/player';
import { explainStatic, hasSharedCells, SHARED_CELLS } from '../checks/sharing';
import type { Exam } from '../exam';
import { area, boardOf, sizeOf, withCell, type Board, type Position, type Size } from '../life/board';
import { boards, spotsToTry } from '../life/generators';
import {
  answerTo,
  attempt,
  doing,
  failingTrial,
  findingOf,
  simplestOf,
  trialFails,
  type Line,
  type Scenario,
} from '../scenario';
import { fail } from '../verdict';
import { anatomyAfter, create, handsOf, read, stateFieldOf } from './access';
import type { GridCall } from './driver';
import { blockedByToggle } from './lone-cell';
import { expectLone, lone } from './lone-trial';

function sharesCells(exam: Exam, size: Size): boolean {
  const anatomy = anatomyAfter(exam, [create(exam, size)], size);
  return anatomy !== undefined && hasSharedCells(anatomy);
}

export function expectToggle(exam: Exam): void {
  const toggle: GridCall = ['tellCell', 'toggle'];
  const startsAlive = attempt(exam, lone(false)).mismatch !== undefined;
  const message = 'toggle() should make a dead cell alive, and a live cell dead.';
  expectLone(exam, lone(toggle, !startsAlive, toggle, startsAlive, toggle, !startsAlive), { message });

  const trial = failingTrial(exam, boards(), (pattern) => {
    const size = sizeOf(pattern);
    const fresh = boardOf(size, () => startsAlive);
    if (!canBeEdited(exam, size, fresh)) return undefined;
    const toggling = (spots: readonly Position[]): Scenario => ({
      cells: area(size),
      lines: [
        { call: create(exam, size) },
        ...togglingTwice(fresh, (board) => reading({ read }, board), spots),
      ],
    });
    const spots = spotsToTry(pattern);
    return simplestOf(exam, toggling(spots), () => spots.map((at) => toggling([at])));
  });
  if (!trial) return;
  const size = sizeOf(trial.value);
  const named = sharesCells(exam, size) ? SHARED_CELLS : explainStatic(exam, [create(exam, size)]);
  const unnamed = { message: 'toggle() should flip the one cell that it is called on, and no other.' };
  fail(findingOf(trial, named ?? unnamed));
}

/** Whether a fresh grid of this size can be read, and holds no fault that `grid-construction` alone answers for. */
function canBeEdited(exam: Exam, size: Size, fresh: Board): boolean {
  const scenario = {
    cells: area(size),
    lines: [...doing([create(exam, size)]), { call: read(size), expected: fresh }],
  };
  if (trialFails(exam, scenario)) return false;
  if (!exam.lost('grid-construction') || exam.verdict('grid-construction')?.diagnosis === 'shared-cells') {
    return true;
  }
  return (
    answerTo<{ same: boolean }>(exam, scenario, ['keepsItsCells', size.rows, size.cols])?.same === true &&
    !sharesCells(exam, size)
  );
}

export function expectDie(exam: Exam): void {
  const [die, field] = [['tellCell', 'die'] as const, stateFieldOf(exam)];
  expectLone(exam, lone(['setCell', false, field], die, false), {
    message: 'die() should leave a dead cell dead, and yours comes alive.',
  });
  if (trialFails(exam, lone(['setCell', true, field], true))) blockedByToggle();
  expectLone(exam, lone(['setCell', true, field], die, false, die, false), {
    message: 'After die(), a cell should be dead, and yours is alive.',
  });

  const player = handsOf(exam);
  const trial = failingTrial(exam, boards(), (start) => {
    if (!holds(player, sizeOf(start))) return undefined;
    let board = start;
    const lines = spotsToTry(start).flatMap((at): Line[] => [
      { call: ['die', at.row, at.col] },
      reading(player, (board = withCell(board, at, false))),
    ]);
    return startingFrom(player, start, ...lines);
  });
  const message = 'die() should kill the one cell that it is called on, and change no other.';
  if (trial) fail(findingOf(trial, { message }));
}
