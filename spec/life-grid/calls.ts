import type { BoardCalls } from '../observe/adapter';
import { callsTo, type AnyCallTo } from '../observe/calls';
import { operations } from './driver';

export const calls = callsTo(operations);
export type GridCall = AnyCallTo<typeof operations>;

export const byCellAt: BoardCalls['read'] = ({ rows, cols }) => calls.read(rows, cols);
