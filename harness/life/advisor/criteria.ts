// The ids of the criteria that the advisor treats alike.
import type { BoardCall } from '../substitution';

/** The criteria that are each about one call. They come first, since the others go round those that still fail. */
export const CALL_OF: Readonly<Record<string, BoardCall | undefined>> = {
  'size-constructor': 'size',
  'grid-construction': 'size',
  'state-constructor': 'state',
  'get-state': 'read',
  'set-state': 'setState',
  'toggle-state': 'toggle',
  toggle: 'toggle',
  die: 'die',
};

export const RULES = ['survival-rule', 'birth-rule'];
/** The criteria on the board's part in a step. */
export const STEP_OF_BOARD = ['simultaneous-update', 'edge-neighbours'];
/** If all of these hold, a new board makes a right step. */
export const RIGHT_STEP = [...RULES, ...STEP_OF_BOARD];
/** A mistake in one of these also shows in the criteria that play a whole game. */
export const THE_STEP = [...RIGHT_STEP, 'plan-is-pure'];
export const WHOLE_GAME = ['samples', 'any-sequence'];
