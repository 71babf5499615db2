import { differences, placed, sizeOf, type Board } from '../life/board';
import { callsOf, type Trial } from '../observe/scenario';
import { findingOf } from './evidence';
import type { Explain, Finding } from './finding';

const CLOSE_UP = { rows: 7, cols: 9 };

export const explainSample: Explain = (submission, failure) => {
  const trial = failure.trial as Trial;
  const { scenario, mismatch } = trial;
  const generation = Math.max(1, callsOf(scenario).filter(([operation]) => operation === 'step').length);
  const before = scenario.lines.slice(0, -1).findLast(({ expected }) => expected)?.expected ?? scenario.start;
  const finding = findingOf(submission, trial, { message: '' });
  const closeUp = mismatch && closeUpOf(before as Board, mismatch.expected, mismatch.actual);
  return {
    ...finding,
    ...closeUp,
    message: `The sample ${failure.title} goes wrong in generation ${generation}. ${closeUp?.message ?? finding.message}`,
    scenario: undefined,
    replay: scenario,
    board: scenario.start,
  };
};

function closeUpOf(start: Board, expected: Board, actual: Board): Finding {
  const whole = sizeOf(expected);
  const [first = { row: 0, col: 0 }] = differences(expected, actual);
  const size = { rows: Math.min(CLOSE_UP.rows, whole.rows), cols: Math.min(CLOSE_UP.cols, whole.cols) };
  const from = (axis: 'row' | 'col', length: 'rows' | 'cols'): number =>
    Math.max(0, Math.min(first[axis] - Math.floor(size[length] / 2), whole[length] - size[length]));
  const [top, left] = [from('row', 'rows'), from('col', 'cols')];
  const cut = (board: Board): Board => placed(board, size, { row: -top, col: -left });
  return {
    message: `The pictures show rows ${top} to ${top + size.rows - 1} and columns ${left} to ${left + size.cols - 1}.`,
    boards: { start: cut(start), expected: cut(expected), actual: cut(actual) },
  };
}
