import { differences, placed, sizeOf, type Board } from '../life/board';
import { SAMPLES, type Sample } from '../life/samples';
import { once } from '../once';
import { attempt, findingOf, wentWrong, type Trial } from '../scenario';
import { blocked, fail, type Finding } from '../verdict';
import { holds, isExcused, playing, type Player } from './player';
import { culpritOf, studyOf } from './study';

interface WrongSample {
  readonly sample: Sample;
  readonly trial: Trial;
  readonly generation: number;
  /** The last generation that was right. */
  readonly before: Board;
}

export const firstWrongSample = once((player: Player): WrongSample | undefined => {
  for (const sample of SAMPLES) {
    const start = playableFormOf(player, sample.board);
    const trial = attempt(player.exam, playing(player, start, sample.generations));
    if (!wentWrong(trial)) continue;
    const right = trial.scenario.lines.slice(0, -1).flatMap(({ expected }) => (expected ? [expected] : []));
    return { sample, trial, generation: right.length + 1, before: right.at(-1) ?? start };
  }
  return undefined;
});

/** Where only square boards can be made, which is charged elsewhere, a sample is played on one. */
function playableFormOf(player: Player, board: Board): Board {
  const { rows, cols } = sizeOf(board);
  const square = { rows: Math.max(rows, cols), cols: Math.max(rows, cols) };
  const oblong = rows < cols ? { rows: 2, cols: 3 } : { rows: 3, cols: 2 };
  return isExcused(player, oblong) && holds(player, square) ? placed(board, square) : board;
}

/** The whole-game criteria have nothing to add when no step can be taken at all. */
export function requireStep(player: Player): void {
  const study = studyOf(player);
  if (study.kind === 'crashes' && study.crash.kind !== 'threw') blocked(culpritOf(player, study));
}

/** @param causes The criteria whose mistakes also show in a whole game. */
export function expectSamples(player: Player, causes: readonly string[]): void {
  requireStep(player);
  const wrong = firstWrongSample(player);
  if (!wrong) return;
  const { sample, trial, generation, before } = wrong;
  const failed = causes.filter((id) => player.exam.verdict(id)?.status === 'fail');
  const { message, ...finding } = findingOf(trial, { message: '' });
  const closeUp = trial.mismatch && closeUpOf(before, trial.mismatch.expected, trial.mismatch.actual);
  fail({
    ...finding,
    ...closeUp,
    message: `The sample "${sample.name}" goes wrong in generation ${generation}. ${closeUp?.message ?? message}`,
    diagnosis:
      finding.diagnosis ?? (failed.length === 1 ? player.exam.verdict(failed[0])?.diagnosis : undefined),
    followsFrom: failed[0],
    scenario: undefined,
    board: trial.scenario.start,
  });
}

const CLOSE_UP = { rows: 7, cols: 9 };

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
