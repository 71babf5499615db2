import { area, placed, sizeOf, type Board } from '../life/board';
import { SAMPLES, type Sample } from '../life/samples';
import { canBeBuilt, holdsPatterns } from './patterns';
import { wentWrong, type Scenario } from './scenario';
import { steppingScenario, stepsAndReads } from './steps';
import { observation, type Submission } from './submission';

/** The samples are nearly half of all the work. A right solution plays them by the plainest calls. */
export function announceSamples({ subject, adapter }: Submission): void {
  const [{ setUp, read }] = adapter.plainCalls;
  subject.announce(
    SAMPLES.map(({ board, generations }) => ({
      calls: [...setUp(board), ...stepsAndReads(read(sizeOf(board)), generations)],
      cells: area(sizeOf(board)),
    })),
  );
}

/** All the graded generations of a sample. */
export const sampleScenario = observation((submission, name: string): Scenario => {
  const { board, generations } = SAMPLES.find((each) => each.name === name) as Sample;
  return steppingScenario(submission, playableFormOf(submission, board), generations);
});

/** Where only square boards can be made, which is charged elsewhere, a sample is played on one. */
function playableFormOf(submission: Submission, board: Board): Board {
  const { rows, cols } = sizeOf(board);
  const square = { rows: Math.max(rows, cols), cols: Math.max(rows, cols) };
  const oblong = rows < cols ? { rows: 3, cols: 4 } : { rows: 4, cols: 3 };
  const needsSquare =
    !canBeBuilt(submission, oblong) && holdsPatterns(submission, submission.boardCalls(), square);
  return needsSquare ? placed(board, square) : board;
}

/** The last right generation of the first sample that goes wrong: a fault may show only on a board that large. */
export function boardsBeforeWrongSample(submission: Submission): Board[] {
  for (const { name } of SAMPLES) {
    const trial = submission.attempt(sampleScenario(submission, name));
    const { lines, start } = trial.scenario;
    if (wentWrong(trial)) {
      return [lines.slice(0, -1).findLast(({ expected }) => expected)?.expected ?? (start as Board)];
    }
  }
  return [];
}
