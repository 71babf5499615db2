import { SWAPPED_AXES } from '../checks/crashes';
import { reading, togglingTwice } from '../checks/player';
import { hasSharedCells, SHARED_CELLS } from '../checks/sharing';
import type { Exam } from '../exam';
import { area, blank, positions, sizeOf, type Size } from '../life/board';
import { boards, OBLONGS, SMALL_SIZES, STUDY } from '../life/generators';
import { answerTo, attempt, failingTrial, findingOf, type Scenario } from '../scenario';
import { blocked, fail, type Explanation } from '../verdict';
import { sizeName } from '../words';
import { crashedInWiring, givesGrid, read, takesColumnsFirst } from './access';
import type { driver } from './driver';
import { expectLone, lone } from './lone-trial';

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
  for (const size of [...SMALL_SIZES, { rows: 12, cols: 12 }].filter((each) => !inWiring(each))) {
    expectDistinctCells(exam, size);
  }
}

function expectDistinctCells(exam: Exam, size: Size): void {
  const scenario = built(size);
  type Kept = ReturnType<typeof driver.operations.keepsItsCells>;
  const kept = answerTo<Kept>(exam, scenario, ['keepsItsCells', size.rows, size.cols]);
  if (kept?.lifeCells === false) {
    fail({ message: 'cellAt should give a LifeCell, and gives something else.' });
  }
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
