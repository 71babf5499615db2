import { CONWAY, type Game, type Rule } from '../../spec/life/game';
import type { Variant } from '../assignment/assignment';

export function ruleAsText({ birth, survival }: Rule): string {
  return `B${birth.join('')}/S${survival.join('')}`;
}

/** Reads `B36/S23`, in either order and either case. */
export function ruleIn(written: string): Rule | undefined {
  const text = written.toUpperCase().replace(/\s/g, '');
  const groups = (
    /^B(?<birth>[0-8]*)\/?S(?<survival>[0-8]*)$/.exec(text) ??
    /^S(?<survival>[0-8]*)\/?B(?<birth>[0-8]*)$/.exec(text)
  )?.groups;
  const counts = (digits: string): number[] => [...new Set(digits)].map(Number).sort();
  return groups && { birth: counts(groups.birth), survival: counts(groups.survival) };
}

/** Why the checks could not tell right work from wrong under a rule, if they could not. */
export function whyUngradable({ birth, survival }: Rule): string | undefined {
  if (birth.includes(0)) {
    return 'with birth at 0 a dead board comes alive, and several checks need it to stay dead';
  }
  if (birth.length === 0) return 'no cell is ever born, so a birth rule that was never written would pass';
  if (!birth.some((count) => count <= 3)) {
    return 'a corner has 3 neighbours and could never be born, so mistakes at the edges would go unseen';
  }
  if (birth.length === 8) {
    return 'any live neighbour gives birth, so a neighbour that is counted twice would go unseen';
  }
  return survival.length === 9
    ? 'no cell ever dies, so a survival rule that was never written would pass'
    : undefined;
}

/** The game that a rubric has set. */
export function gameOf({ rule, edges }: Variant = {}): Game {
  return { rule: (rule && ruleIn(rule)) || CONWAY.rule, edges: edges === 'wrap' ? edges : 'bounded' };
}
