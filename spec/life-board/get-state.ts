import { readBoard, type Reading } from '../driver/reading';
import type { Exam } from '../exam';
import { area, blank, inverse, sameBoard, sizeOf, type Board } from '../life/board';
import { answerTo, callsOf, lastAnswer, type Trial } from '../scenario';
import type { Call } from '../subject';
import { fail, type Explanation } from '../verdict';
import { playerOf } from './access';
import { SAMPLE, tiesBoard } from './arguments';
import { canPlay, expectContract, scenarioOf, shows } from './calls';
import { byGetState, bySize } from './makers';

export function expectGetState(exam: Exam): void {
  const player = playerOf(exam);
  // With no way to put a pattern on the board, a dead board is all that there is to read.
  const setUp = (board: Board): Call[] => player?.setUp(board) ?? [bySize(sizeOf(board))];
  const shown = (pattern: Board): Board => (player ? pattern : blank(sizeOf(pattern)));
  expectContract(exam, {
    criterion: 'get-state',
    scenario(pattern) {
      if (!canPlay(player, sizeOf(pattern))) return undefined;
      const board = shown(pattern);
      const reads = [inverse(board), board].map((old) => ({
        call: ['getStateOver', old] as const,
        expected: board,
      }));
      return {
        ...scenarioOf(board, setUp(board), ...reads, { call: ['flipGiven'] }, shows(exam, board)),
        start: board,
      };
    },
    explain: (trial, pattern) => explainGetState(exam, trial, shown(pattern), setUp),
  });
  const filled = scenarioOf(SAMPLE, [...setUp(SAMPLE), byGetState(sizeOf(SAMPLE))]);
  if (answerTo(exam, filled, ['givenIsBoolean']) === false) {
    fail({ message: 'getState writes values other than true and false.' });
  }
}

function explainGetState(
  exam: Exam,
  trial: Trial,
  board: Board,
  setUp: (board: Board) => Call[],
): Explanation {
  const calls = callsOf(trial.scenario);
  if (calls.some(([operation]) => operation === 'flipGiven')) return tiesBoard('getState');
  if (calls.filter(([operation]) => operation === 'getStateOver').length > 1) {
    return {
      message: 'Calling getState a second time gives another answer. It should leave the board as it was.',
    };
  }
  const size = sizeOf(SAMPLE);
  const before = scenarioOf(SAMPLE, setUp(SAMPLE));
  const filled = [SAMPLE, inverse(SAMPLE)].map((old) => ({
    old,
    now: answerTo<Reading>(exam, before, ['getStateOver', old]),
  }));
  if (!trial.mismatch || !filled.every(({ old, now }) => now && sameBoard(readBoard(now), old))) {
    const hint = sameBoard(board, blank(sizeOf(board)))
      ? 'The array may hold old values, so every entry must be written.'
      : undefined;
    return { message: 'getState does not write the right value into every entry.', hint };
  }
  const returned = answerTo<Reading>(exam, before, ['getReturnedState', size.rows, size.cols]) ?? [];
  const asking: Call[] = [['record'], ...setUp(SAMPLE), ['cellsAskedByGetState', size.rows, size.cols]];
  const asked = lastAnswer<number>(exam, asking, area(size));
  if (returned.length === 0 && (asked ?? 0) < area(size)) {
    return { message: 'getState leaves the array that it is given as it was.' };
  }
  return {
    diagnosis: 'returns-new-array',
    message: `getState ${returned.length > 0 ? 'returns a new array' : 'reads the cells'}, but leaves the array that it is given as it was.`,
    hint: 'The caller looks only at their own array. Assigning to the parameter changes nothing for them; write into its entries.',
  };
}
