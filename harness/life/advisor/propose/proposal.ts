// What every choice of a substitution starts from.
import { isThin, type Size, sizeOf } from '../../../../spec/life/board';
import { BOARDS_TO_RUN, largeSizes, thinSizes, usualSizes } from '../../../../spec/life/fixed-boards';
import { sizeKey } from '../../calls';
import type { BoardCall, Substitution, TheirGame } from '../../substitution';
import { canBeBuilt, plainAdapter, workingAdapter } from '../infer/adapters';
import { type RuleInference, wrongHalves } from '../infer/inference';
import type { Subject } from '../subject';

export type Proposal = Omit<Substitution, 'isGrid'>;

export interface Failed {
  /** The calls whose criteria fail as handed in, and those that still do with the other calls replaced. */
  readonly atFirst: readonly BoardCall[];
  readonly still: readonly BoardCall[];
  readonly criteria: readonly string[];
}

/** A constructor that goes through a broken `setState` is excused, and is of no use all the same. */
export function brokenCalls({ atFirst, still }: Failed): BoardCall[] {
  return atFirst.filter((call) => still.includes(call) || (call === 'state' && still.includes('setState')));
}

/** Gives nothing if all the sizes that the tests try will do. */
export function sizesWhere(subject: Subject, works: (size: Size) => boolean): string[] | undefined {
  const { edges } = subject.game;
  const all = [
    ...usualSizes(edges),
    ...thinSizes(edges),
    ...largeSizes(edges).slice(0, 4),
    sizeOf(BOARDS_TO_RUN[0]),
  ];
  const good = all.filter(
    (size) =>
      works(size) ||
      (isThin(size) && canBeBuilt(subject, size, workingAdapter(subject) ?? plainAdapter(subject))),
  );
  return good.length < all.length ? good.map(sizeKey) : undefined;
}

export function theirRule({ game }: Subject, { rule }: RuleInference): TheirGame['rule'] {
  if (wrongHalves(rule, game.rule) === 0) return undefined;
  return [false, true].map((alive) => Array.from({ length: 18 }, (_, count) => rule(alive, count) ?? null));
}
