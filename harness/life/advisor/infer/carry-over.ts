// Compares a board that has been running with a new one that shows the same pattern.
import {
  type Board,
  differences,
  onBorder,
  placed,
  type Position,
  sizeOf,
} from '../../../../spec/life/board';
import { BOARDS_TO_RUN, BUSY_BOARDS } from '../../../../spec/life/fixed-boards';
import { nextGeneration } from '../../../../spec/life/game';
import { type Adapter, type Call, callToRead } from '../../calls';
import { callsOf } from '../../scenario';
import { observation, type Subject, type Tryout } from '../subject';
import { canBeBuilt, stepped, stepping, workingAdapter } from './adapters';
import { graphAfter } from './storage';

export const GENERATIONS = 4;

/** A cell that the two boards do not treat alike. */
interface Disagreement {
  readonly start: Board;
  readonly at: Position;
  readonly runningIsRight: boolean;
  readonly runningKeptIt: boolean;
}

const disagreements = observation((subject): Disagreement[] =>
  [...BUSY_BOARDS.slice(0, 3), ...BOARDS_TO_RUN].flatMap((start) => {
    const adapter = workingAdapter(subject) as Adapter;
    if (!canBeBuilt(subject, sizeOf(start))) return [];
    const boards = subject
      .run(stepping(adapter, start, GENERATIONS), sizeOf(start))
      .answers.filter(Array.isArray)
      .map((each) => placed(each as Board, sizeOf(start)));
    return boards.slice(1).flatMap((running, index) => {
      const previous = boards[index];
      const right = nextGeneration(previous, subject.game);
      return differences(placed(stepped(subject, previous) ?? running, sizeOf(start)), running).map((at) => ({
        start,
        at,
        runningIsRight: running[at.row][at.col] === right[at.row][at.col],
        runningKeptIt: running[at.row][at.col] === previous[at.row][at.col],
      }));
    });
  }),
);

/** Where cells go wrong in a later generation, though a new board with the same pattern gets them right. */
export function carryOver(subject: Subject): 'on the border' | 'anywhere' | 'only at first' | undefined {
  const all = disagreements(subject);
  const later = all.filter(({ runningIsRight }) => !runningIsRight);
  if (later.length === 0) return all.length > 0 ? 'only at first' : undefined;
  return later.length > 2 && later.every(({ start, at }) => onBorder(sizeOf(start), at))
    ? 'on the border'
    : 'anywhere';
}

/** Whether cells go wrong in the first generation only, before any next state has been set. */
export function isWrongOnlyAtFirst(subject: Subject): boolean {
  const later = disagreements(subject).filter(({ runningIsRight }) => runningIsRight);
  return later.length > 0 && later.every(({ runningKeptIt }) => runningKeptIt);
}

/** Whether the calls end in a step that goes just as wrong on a new board with the same pattern. */
export function isWrongOnNewBoardToo(subject: Subject, { scenario, mismatch }: Tryout): boolean {
  const [calls, adapter] = [callsOf(scenario), workingAdapter(subject)];
  if (!mismatch || !adapter || calls.at(-2)?.[0] !== 'step') return false;
  const size = sizeOf(mismatch.expected);
  const before = subject.read([...calls.slice(0, -2), callToRead(adapter, size)], scenario.size);
  const onNew = before && stepped(subject, placed(before, size));
  return onNew !== undefined && differences(placed(onNew, size), mismatch.actual).length === 0;
}

/**
 * Confirms that a wrong step uses an old next state: changing some two-valued field just before the step, one that does not
 * show on the board, changes what becomes of a wrong cell.
 */
export function usesOldNextState(subject: Subject, { scenario, mismatch }: Tryout): boolean {
  const [all, adapter] = [callsOf(scenario), workingAdapter(subject)];
  const lastStep = all.findLastIndex(([operation]) => operation === 'step');
  if (!mismatch || lastStep < 0 || !adapter) return false;
  const [before, size] = [all.slice(0, lastStep), sizeOf(mismatch.expected)];
  const boardAfter = (...more: Call[]): Board =>
    subject.read([...before, ...more, callToRead(adapter, size)], scenario.size) ?? [];
  const fields = graphAfter(subject, before, size)?.cells[0]?.fields ?? {};
  const hasNoBoolean = subject.outlineOf('cell')?.fields.every(({ holds: kind }) => kind !== 'boolean');
  return Object.keys(fields)
    .filter((name) => typeof fields[name] === 'boolean' || hasNoBoolean)
    .some((name) => {
      if (differences(boardAfter(), boardAfter(['invertField', name])).length > 0) return false;
      const changed = boardAfter(['invertField', name], ['step']);
      return differences(mismatch.expected, mismatch.actual).some(
        ({ row, col }) => changed[row]?.[col] === mismatch.expected[row][col],
      );
    });
}
