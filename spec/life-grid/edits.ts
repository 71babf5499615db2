import { SWAPPED_AXES } from '../checks/crashes';
import { answerTo, holds, reading, startingFrom, togglingTwice } from '../checks/player';
import { explainStatic, hasSharedCells, SHARED_CELLS } from '../checks/sharing';
import type { Exam } from '../exam';
import {
  area,
  blank,
  boardOf,
  positions,
  sizeOf,
  withCell,
  type Board,
  type Position,
  type Size,
} from '../life/board';
import { boards, SMALL_SIZES, spotsToTry, STUDY } from '../life/generators';
import { sizeName } from '../life/words';
import {
  attempt,
  doing,
  failingTrial,
  findingOf,
  simplestOf,
  wentWrong,
  type Line,
  type Scenario,
} from '../scenario';
import { blocked, fail, type Explanation } from '../verdict';
import {
  anatomyAfter,
  crashedInWiring,
  create,
  givesGrid,
  handsOf,
  OBLONGS,
  read,
  stateFieldOf,
  takesColumnsFirst,
} from './access';
import type { driver, GridCall } from './driver';

function lone(...lines: (GridCall | boolean)[]): Scenario {
  const toLine = (each: GridCall | boolean): Line =>
    typeof each === 'boolean' ? { call: ['readCells', 1], expected: [[each]] } : { call: each };
  return { cells: 1, lines: [['createCell'] as const, ...lines].map(toLine) };
}

function expectLone(exam: Exam, scenario: Scenario, explanation: Explanation): void {
  const trial = attempt(exam, scenario);
  if (!wentWrong(trial)) return;
  const finding = { ...findingOf(trial, explanation), boards: undefined };
  const ownCall = trial.crash?.operation === 'tellCell' || !trial.crash;
  if (ownCall || !exam.lost('grid-construction')) fail(finding);
  blocked(
    trial.crash?.operation === 'setCell' && exam.lost('toggle') ? 'toggle' : 'grid-construction',
    finding,
  );
}

export function expectNewCellToBeDead(exam: Exam): void {
  expectLone(exam, lone(false), { message: 'A new LifeCell should be dead, and yours is alive.' });
}

function built(size: Size): Scenario {
  return {
    cells: area(size),
    lines: [{ call: ['create', size.rows, size.cols] }, { call: read(size), expected: blank(size) }],
  };
}

export function expectGridConstruction(exam: Exam): void {
  const inWiring = (size: Size): boolean => {
    const { crash } = attempt(exam, built(size));
    return crash !== undefined && crashedInWiring(crash, size);
  };
  if (SMALL_SIZES.every(inWiring)) blocked('edge-neighbours');
  const trial = failingTrial(exam, boards(), (board) =>
    inWiring(sizeOf(board)) ? undefined : built(sizeOf(board)),
  );
  if (trial) {
    const message = `A new grid of ${sizeName(sizeOf(trial.value))} should have a dead cell in every place.`;
    fail(findingOf(trial, swappedAxes(exam) ?? { message }));
  }
  for (const size of [...SMALL_SIZES, { rows: 12, cols: 12 }].filter((each) => !inWiring(each)))
    expectDistinctCells(exam, size);
}

function expectDistinctCells(exam: Exam, size: Size): void {
  const scenario = built(size);
  type Kept = ReturnType<typeof driver.operations.keepsItsCells>;
  const kept = answerTo<Kept>(exam, scenario, ['keepsItsCells', size.rows, size.cols]);
  if (kept?.lifeCells === false)
    fail({ message: 'cellAt should give a LifeCell, and gives something else.' });
  if (kept?.same === false) {
    fail({
      message: 'cellAt gives a different cell each time that it is asked for the same place.',
      hint: 'Make the cells once, in the constructor, and keep them.',
    });
  }
  const grid = answerTo<number[][]>(exam, scenario, ['cellNumbers', size.rows, size.cols]);
  if (!grid || !hasSharedCells({ grid, cells: [] })) return;
  const repeats = {
    message: `On a grid of ${sizeName(size)}, cellAt gives the same cell for two different places.`,
  };
  const explanation = swappedAxes(exam) ?? (givesGrid(exam, STUDY) ? repeats : SHARED_CELLS);
  const toggles = togglingTwice(blank(size), (board) => reading({ read }, board), positions(size));
  const trial = attempt(exam, { ...scenario, lines: [scenario.lines[0], ...toggles] });
  fail(trial.mismatch ? findingOf(trial, explanation) : { ...explanation, board: blank(size) });
}

function swappedAxes(exam: Exam): Explanation | undefined {
  const isSwapped =
    givesGrid(exam, STUDY) && (takesColumnsFirst(exam) || OBLONGS.every((size) => !givesGrid(exam, size)));
  return isSwapped
    ? { ...SWAPPED_AXES, hint: 'LifeGrid and cellAt both take the row first, and then the column.' }
    : undefined;
}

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
  fail(
    findingOf(
      trial,
      named ?? { message: 'toggle() should flip the one cell that it is called on, and no other.' },
    ),
  );
}

/** Whether a fresh grid of this size can be read, and holds no fault that `grid-construction` alone answers for. */
function canBeEdited(exam: Exam, size: Size, fresh: Board): boolean {
  const scenario = {
    cells: area(size),
    lines: [...doing([create(exam, size)]), { call: read(size), expected: fresh }],
  };
  if (wentWrong(attempt(exam, scenario))) return false;
  if (!exam.lost('grid-construction') || exam.verdict('grid-construction')?.diagnosis === 'shared-cells')
    return true;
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
  if (wentWrong(attempt(exam, lone(['setCell', true, field], true))))
    blocked('toggle', { message: 'A cell cannot be made alive to try this on.' });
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
  if (trial)
    fail(
      findingOf(trial, {
        message: 'die() should kill the one cell that it is called on, and change no other.',
      }),
    );
}
