// What the rubric, the handout and the reports need to know of Life. The advisor is apart, since only a worker needs it.
import { CONWAY } from '../../spec/life/game';
import type { JudgingSettings, Rubric, Variant } from '../assignment/assignment';
import { anyOf } from '../words';
import { RIGHT_IMPLEMENTATIONS } from './faulty-steps';
import { visibleStepMistakes } from './planted-mistakes';
import { gameOf, ruleAsText, ruleIn, whyUngradable } from './rule-text';

/** The mistakes that the advisor can name, each with the words that reports use for it. */
export const DIAGNOSES: Readonly<Record<string, string>> = {
  'wrong-rule': 'Another birth or survival rule',
  'counts-self': 'A cell is its own neighbour',
  'missing-neighbours': 'Some neighbours are left out',
  'duplicate-neighbours': 'A neighbour is counted more than once',
  'wraps-around': 'The edges wrap around',
  'border-ignored': 'A border row or column is ignored',
  'off-board-access': 'Reaching beyond the edge',
  'updates-in-place': 'Cells change one at a time',
  'stale-next-state': 'The next state is left over from earlier',
  'swapped-axes': 'Rows and columns are exchanged',
  'returns-new-array': 'getState does not fill the array it is given',
  'keeps-argument': "The board keeps or changes the caller's array",
  'shared-cells': 'One cell stands in many places',
  'static-state': 'State is shared through static or module variables',
};

/** The class by which each assignment's work is told from the other's. */
export const CLASS_OF_WORK: Readonly<Record<string, string>> = {
  'life-board': 'LifeBoard',
  'life-grid': 'LifeGrid',
};

export const USUAL_VARIANT: Variant = { rule: ruleAsText(CONWAY.rule), edges: CONWAY.edges };

/** Checks a rubric's `rule` and `edges`, and gives them in one spelling. */
export function readVariant(
  written: Partial<Variant>,
): { variant: Variant } | { key: string; problem: string } {
  const { rule: text = USUAL_VARIANT.rule, edges = USUAL_VARIANT.edges } = written;
  if (edges !== 'bounded' && edges !== 'wrap') {
    return { key: 'edges', problem: 'edges should be bounded or wrap.' };
  }
  const rule = ruleIn(text);
  if (!rule) {
    return {
      key: 'rule',
      problem:
        'rule should be written like B36/S23: the counts for birth, and those for survival, each from 0 to 8.',
    };
  }
  const reason = whyUngradable(rule);
  return reason
    ? { key: 'rule', problem: `the rule ${text} cannot be graded fairly: ${reason}.` }
    : { variant: { rule: ruleAsText(rule), edges } };
}

const HOLDS_ON_TORUS: Readonly<Record<string, string>> = {
  'life-board': 'Each cell has just the eight cells around it as neighbours, across the edges too.',
  'life-grid':
    'Each cell is told of just the eight cells around it, across the edges too, once each, and counts them all.',
};

/** What the templates in statements/ say of the game, and the criteria that it gives other words. */
export function handoutFacts({ assignment, variant }: Rubric): {
  facts: object;
  holds: Readonly<Record<string, string>>;
} {
  const { rule, edges } = gameOf(variant);
  const counts = (list: readonly number[]): string =>
    `${list.length === 1 ? 'exactly ' : ''}${anyOf(list.map(String))} of its neighbours ${list.join() === '1' ? 'is' : 'are'} alive`;
  return {
    facts: {
      game:
        ruleAsText(rule) === USUAL_VARIANT.rule
          ? "Conway's Game of Life"
          : `the Game of Life, with the rule ${ruleAsText(rule)},`,
      wraps: edges === 'wrap',
      survival: rule.survival.length > 0 && counts(rule.survival),
      birth: counts(rule.birth),
      viewer: 'Shows your Game of Life in the browser. `npm run view 20 30` gives 20 rows and 30 columns',
      gateWarning: 'A board that is built in another way scores 0 in all.',
    },
    holds: edges === 'wrap' ? { 'edge-neighbours': HOLDS_ON_TORUS[assignment.id] } : {},
  };
}

const PLANTED: Readonly<Record<string, Readonly<Record<string, string>>>> = {
  'life-board': {
    sizes: 'a size constructor that takes the rows first',
    keeps: 'a constructor that keeps the array that it is given',
    'never-kills': 'a setState that never kills a cell',
    'skips-dead': 'a getState that leaves out the dead cells',
    'toggle-swapped': 'a toggleState that takes the column first',
    'toggle-on': 'a toggleState that never kills a cell',
    shared: 'two boards that share their cells',
  },
  'life-grid': {
    sizes: 'a constructor that takes the columns first',
    'one-row': 'a grid with the same cells in every row',
    'toggle-on': 'a toggle that never kills a cell',
    'die-flips': 'a die that brings a dead cell to life',
    'plan-acts': 'a plan that changes the cell at once',
    'plan-adds': 'a second plan that adds to the count of the first',
    shared: 'two grids that share their cells',
  },
};

/** For `own-tests`: our right and faulty implementations, each as the substitution that puts it in the student's place. */
export function plantedSolutions({ assignment: { id }, variant }: JudgingSettings): {
  right: object[];
  faulty: { is: string; substitution: object }[];
} {
  const substitution = (implementation: string): object => ({ isGrid: id === 'life-grid', implementation });
  const mistakes = {
    ...visibleStepMistakes(gameOf(variant), id === 'life-grid' ? 'plan' : 'nextGeneration'),
    ...PLANTED[id],
  };
  return {
    right: RIGHT_IMPLEMENTATIONS.map(substitution),
    faulty: Object.entries(mistakes).map(([name, is]) => ({ is, substitution: substitution(name) })),
  };
}
