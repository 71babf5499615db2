import { blank, positions, sizeOf } from '../life/board';
import { calls } from '../observe/calls';
import { linesOf, type Trial } from '../observe/scenario';
import { wrongCall, wrongCells, type TryCall } from './explain-call';
import type { Explain } from './finding';

/** @param method What the assignment calls it. */
export function explainToggle(method: string): Explain {
  return (submission, failure) => {
    const trial = failure.trial as Trial;
    const { adapter } = submission;
    const togglingOn: TryCall = (pattern) => {
      const size = sizeOf(pattern);
      const live = positions(size).filter(({ row, col }) => pattern[row][col]);
      const [setUp] = adapter.deadBoards(size);
      const read = (adapter.workingCalls()?.read ?? adapter.plainRead)(size);
      const toggles = live.map(({ row, col }) => calls.toggle(row, col));
      return (
        setUp && {
          size,
          start: blank(size),
          lines: [...linesOf([...setUp, ...toggles]), { call: read, expected: pattern }],
        }
      );
    };
    const hint = 'It should flip one cell, whether that cell is alive or dead, and no other.';
    return wrongCall(submission, trial, { ...wrongCells(trial, method), hint }, togglingOn);
  };
}
