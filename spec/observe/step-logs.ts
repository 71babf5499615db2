// What passes between a board and its cells during a step.
import { blank, cellsOf, fromPicture, type Board } from '../life/board';
import { fixedBoards } from '../life/fixed-boards';
import { countLive, neighbourMap } from '../life/game';
import { calls } from './calls';
import type { StepLog } from './sandboxed/step-log';
import { ranOut } from './subject';
import { observation, type Submission } from './submission';

const SIZE = { rows: 3, cols: 3 };
/** Patterns in which every cell has a live neighbour, so that even a board that skips idle cells skips none. */
const BUSY_PATTERNS = fixedBoards(SIZE, 24)
  .filter((board) => neighbourMap(SIZE, 'bounded').every((around) => countLive(cellsOf(board), around) > 0))
  .slice(0, 12);
const QUIET_PATTERNS = [fromPicture(['O..', '...', '...']), blank(SIZE)];
/** A board that makes just the same calls on this many patterns is not looking at them. */
const ENOUGH_IF_ALIKE = 3;

export interface LoggedStep extends StepLog {
  readonly start: Board;
}

/** One step from each of several patterns, or as many as come to an end. */
export const stepLogs = observation((submission) => logSteps(submission, BUSY_PATTERNS));

/** Likewise from patterns with next to nothing alive. */
export const quietStepLogs = observation((submission) => logSteps(submission, QUIET_PATTERNS));

function logSteps(submission: Submission, patterns: readonly Board[]): LoggedStep[] {
  const setUp = submission.adapter.anySetUp();
  const logs: LoggedStep[] = [];
  const made = new Set<string>();
  for (const start of setUp ? patterns : []) {
    const all = [calls.record(), ...(setUp?.(start) ?? []), calls.recordStep()];
    const { answers, crash } = submission.run(all, cellsOf(start).length);
    if (ranOut(crash)) break;
    if (crash) continue;
    const log = answers.at(-1) as StepLog;
    logs.push({ ...log, start });
    made.add(JSON.stringify(log.calls.map(({ cell, member, args }) => [cell, member, args])));
    if (log.isEndless || (logs.length === ENOUGH_IF_ALIKE && made.size === 1)) break;
  }
  return logs;
}

/** Whether every cell throws, even one with eight neighbours, so that the edge has nothing to do with it. */
export function everyCellThrows(submission: Submission): boolean {
  const [log] = stepLogs(submission);
  const throwing = new Set(log?.calls.filter(({ threw }) => threw).map(({ cell }) => cell));
  return log !== undefined && throwing.size >= cellsOf(log.start).length;
}

/** The most other cells that any cell looks at in a step. */
export function mostCellsConsulted(submission: Submission): number {
  const counts = stepLogs(submission).flatMap(({ calls: made, cellCount }) =>
    Array.from(
      { length: cellCount },
      (_, cell) =>
        new Set(made.filter((call) => call.cell === cell).flatMap(({ consulted }) => consulted)).size,
    ),
  );
  return Math.max(0, ...counts);
}

/** Whether a board can be made that has any cells. */
export function hasCells(submission: Submission): boolean {
  if (stepLogs(submission).some(({ cellCount }) => cellCount > 0)) return true;
  const setUp = submission.adapter.anySetUp()?.(blank(SIZE));
  return Boolean(setUp && submission.answer(setUp, calls.objectGraph(), SIZE)?.cells.length);
}
