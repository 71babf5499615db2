// What blocks what, and what follows from what.
import type { CRITERIA as BOARD_CRITERIA } from '../life-board/criteria';
import type { CRITERIA as GRID_CRITERIA } from '../life-grid/criteria';
import type { Need } from '../observe/errors';

export type CriterionId = (typeof BOARD_CRITERIA | typeof GRID_CRITERIA)[number]['id'];

const MAKING_A_BOARD: CriterionId[] = [
  'size-constructor',
  'grid-construction',
  'state-constructor',
  'get-state',
  'set-state',
  'toggle-state',
  'toggle',
];

/** For each thing that a check may need, the criteria that fail when it is lacking, the likeliest first. */
export const PROVIDED_BY: Readonly<Record<Need, readonly CriterionId[]>> = {
  'the signatures': ['signatures'],
  'a board that holds a pattern': [...MAKING_A_BOARD, 'edge-neighbours'],
  'a board with cells': ['cell-grid', ...MAKING_A_BOARD, 'edge-neighbours'],
  'both constructors': ['size-constructor', 'state-constructor', 'set-state', 'edge-neighbours'],
  'wired cells': ['edge-neighbours'],
  'a step': ['simultaneous-update'],
  'a live cell': ['toggle', 'grid-construction'],
  'a cell that steps': ['birth-rule', 'survival-rule', 'toggle', 'grid-construction'],
  'a plan that changes nothing': ['plan-is-pure'],
};

/** Of several criteria that fail through one mistake, the first in this list is charged. */
export const CHARGING_ORDER: readonly CriterionId[] = [
  'signatures',
  'size-constructor',
  'grid-construction',
  'get-state',
  'set-state',
  'toggle-state',
  'toggle',
  'die',
  'state-constructor',
  'survival-rule',
  'birth-rule',
  'plan-is-pure',
  'simultaneous-update',
  'edge-neighbours',
];

/** Ahead of that order, a mistake in one of these methods is charged to the method's own criterion. */
export const METHOD_OWNERS: ReadonlyMap<string | undefined, CriterionId> = new Map([
  ['getState', 'get-state'],
  ['setState', 'set-state'],
  ['toggleState', 'toggle-state'],
]);

export const RULES: readonly CriterionId[] = ['survival-rule', 'birth-rule'];

/** A mistake in one of these also shows in the criteria that play a whole game. */
export const THE_STEP: readonly CriterionId[] = [
  ...RULES,
  'simultaneous-update',
  'edge-neighbours',
  'plan-is-pure',
];

export const WHOLE_GAME: readonly CriterionId[] = ['samples', 'any-sequence'];

export const DESIGN: readonly CriterionId[] = [
  'cell-fields',
  'no-position',
  'private-fields',
  'cell-grid',
  'rules-in-cell',
  'shared-construction',
];
