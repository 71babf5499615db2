import { blank, positions, sizeOf, type Board, type Size } from '../life/board';
import type { Call } from '../subject';
import type { PublicCall } from './driver';

/** One way to get a board that shows a pattern. */
export interface Maker {
  /** The criteria of the calls that it uses. */
  readonly uses: readonly string[];
  setUp(start: Board): PublicCall[];
}

export const bySize = ({ rows, cols }: Size): PublicCall => ['create', cols, rows];
export const byState = (state: Board): PublicCall => ['createFrom', state];

function toggles(start: Board): PublicCall[] {
  const live = positions(sizeOf(start)).filter(({ row, col }) => start[row][col]);
  return live.map(({ row, col }) => ['toggle', row, col]);
}

export const MAKERS: readonly Maker[] = [
  { uses: ['state-constructor'], setUp: (start) => [byState(start)] },
  { uses: ['size-constructor', 'set-state'], setUp: (start) => [bySize(sizeOf(start)), ['setState', start]] },
  {
    uses: ['size-constructor', 'toggle-state'],
    setUp: (start) => [bySize(sizeOf(start)), ...toggles(start)],
  },
  {
    uses: ['state-constructor', 'set-state'],
    setUp: (start) => [byState(blank(sizeOf(start))), ['setState', start]],
  },
  {
    uses: ['state-constructor', 'toggle-state'],
    setUp: (start) => [byState(blank(sizeOf(start))), ...toggles(start)],
  },
];

export const byGetState = ({ rows, cols }: Size): Call => ['getState', rows, cols];
export const byReturnedState = ({ rows, cols }: Size): Call => ['getReturnedState', rows, cols];
