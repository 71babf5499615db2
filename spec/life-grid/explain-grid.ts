import { SWAPPED_AXES } from '../diagnose/crashes';
import { findingOf } from '../diagnose/evidence';
import type { Explain, Explanation } from '../diagnose/finding';
import { SHARED_CELLS } from '../diagnose/sharing';
import { blank, positions, toggled, type Size } from '../life/board';
import { FIVE_BY_FIVE } from '../life/fixed-boards';
import type { Line } from '../observe/scenario';
import type { Submission } from '../observe/submission';
import { sizeName } from '../words';
import { byCellAt, calls } from './calls';
import { givesGrid, takesColumnsFirst } from './working-calls';

export const explainNewGrid: Explain = (submission, { trial, message }) =>
  findingOf(submission, trial, (trial && swappedAxes(submission)) ?? { message });

export const explainRepeatedCells: Explain = (submission, { input }) => {
  const size = input as Size;
  const repeats = {
    message: `On a grid of ${sizeName(size)}, cellAt gives the same cell for two different places.`,
  };
  const explanation =
    swappedAxes(submission) ?? (givesGrid(submission, FIVE_BY_FIVE) ? repeats : SHARED_CELLS);
  let board = blank(size);
  const toggles = positions(size).flatMap((at): Line[] => [
    { call: calls.toggle(at.row, at.col) },
    { call: byCellAt(size), expected: (board = toggled(board, at)) },
  ]);
  const trial = submission.attempt({
    size,
    lines: [{ call: calls.create(size.rows, size.cols) }, ...toggles],
  });
  return trial.mismatch ? findingOf(submission, trial, explanation) : { ...explanation, board: blank(size) };
};

function swappedAxes(submission: Submission): Explanation | undefined {
  const isSwapped =
    givesGrid(submission, FIVE_BY_FIVE) &&
    (takesColumnsFirst(submission) ||
      submission.inputs.oblongs.every((size) => !givesGrid(submission, size)));
  return isSwapped
    ? { ...SWAPPED_AXES, hint: 'LifeGrid and cellAt both take the row first, and then the column.' }
    : undefined;
}
