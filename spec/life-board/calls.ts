import { blank, positions, sizeOf, type Board, type Size } from '../life/board';
import type { BoardCalls } from '../observe/adapter';
import { callsTo, type AnyCallTo, type Call } from '../observe/calls';
import { operations } from './driver';

export const calls = callsTo(operations);
export type BoardCall = AnyCallTo<typeof operations>;

export const bySize = ({ rows, cols }: Size): Call => calls.create(cols, rows);

function toggles(start: Board): Call[] {
  const live = positions(sizeOf(start)).filter(({ row, col }) => start[row][col]);
  return live.map(({ row, col }) => calls.toggle(row, col));
}

export const byState: BoardCalls['setUp'] = (start) => [calls.createFrom(start)];
export const bySetState: BoardCalls['setUp'] = (start) => [bySize(sizeOf(start)), calls.setState(start)];

/** The ways to get a board that shows a pattern, the simplest first. */
export const SET_UPS: readonly BoardCalls['setUp'][] = [
  byState,
  bySetState,
  (start) => [bySize(sizeOf(start)), ...toggles(start)],
  (start) => [calls.createFrom(blank(sizeOf(start))), calls.setState(start)],
  (start) => [calls.createFrom(blank(sizeOf(start))), ...toggles(start)],
];

export const byGetState: BoardCalls['read'] = ({ rows, cols }) => calls.getState(rows, cols);
export const byReturnedState: BoardCalls['read'] = ({ rows, cols }) => calls.getReturnedState(rows, cols);
