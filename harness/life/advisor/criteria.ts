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
