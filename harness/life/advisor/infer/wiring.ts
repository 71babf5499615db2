// Finds what each cell of one size of board really counts, given the rule that the middle cell follows.
import { area, blank, positions, type Size } from '../../../../spec/life/board';
import { FIVE_BY_FIVE, fixedBoards } from '../../../../spec/life/fixed-boards';
import { countLive, neighboursOf } from '../../../../spec/life/game';
import { type Adapter, callsToMake, inOrder, ORDERS } from '../../calls';
import { observation } from '../subject';
import { holdsPatterns, OBLONGS, referencesInStep, stepped, workingAdapter } from './adapters';
import { areAllRightlyWired, inferSources, type ObservedStep, observedStep, type Wiring } from './inference';
import { inferredRule, type InferredRule } from './rule';
import { BOARD_WAYS, referencesAfter } from './storage';

const BOARDS_TO_FIT_A_CELL = 100;

export interface InferredWiring {
  readonly wiring: Wiring;
  /** For each cell, the neighbours that it counts after they have changed. */
  readonly late: readonly (readonly number[])[];
  readonly hasRightWiring: boolean;
  readonly isInPlace: boolean;
}

/** It looks at a few boards first, and at many only if one of those goes wrong. The rule must have been inferred. */
export const inferredWiring = observation((subject, size: Size): InferredWiring => {
  const { rule } = inferredRule(subject) as InferredRule;
  const right = positions(size).map((at) => neighboursOf(size, at, subject.game.edges));
  const cells = area(size);
  const stepsOn = (count: number): ObservedStep[] =>
    fixedBoards(size, count).flatMap((start) =>
      [stepped(subject, start) ?? []]
        .filter(({ length }) => length > 0)
        .map((end) => observedStep(start, end)),
    );
  const isUnexplained = (
    steps: ObservedStep[],
    cell: number,
    counted: readonly number[] = right[cell],
  ): boolean => steps.some((step) => rule(step[cell], countLive(step, counted)) === !step[cells + cell]);
  const few = stepsOn(20);
  const steps = right.some((_, cell) => isUnexplained(few, cell)) ? stepsOn(BOARDS_TO_FIT_A_CELL) : few;

  const found = right.map((neighbours, cell): Wiring[number] => {
    if (!isUnexplained(steps, cell)) return neighbours;
    // A cell with few neighbours may never change either, and then what it refers to is the truer account.
    const own = referencesInStep(subject, size)?.[cell];
    if (steps.every((step) => step[cell] === step[cells + cell])) {
      return own && !isUnexplained(steps, cell, own) ? own : 'frozen';
    }
    return inferSources({ size, cell, steps, references: () => own }, rule, subject.game);
  });
  const wiring = found.map((each) =>
    typeof each === 'object' ? each.map((source) => source % cells) : each,
  );
  const late = found.map((each) =>
    (typeof each === 'object' ? each : []).flatMap((source) => (source >= cells ? source - cells : [])),
  );
  return {
    wiring,
    late,
    hasRightWiring: areAllRightlyWired(size, subject.game.edges, wiring),
    isInPlace: late.some(({ length }) => length > 0),
  };
});

/** Which of the `ORDERS` the cells change in, if it is one of those. */
export function orderOf({ wiring, late }: InferredWiring): number | undefined {
  const cells = area(FIVE_BY_FIVE);
  const fits = (order: number): boolean =>
    wiring.every(
      (counted, cell) =>
        typeof counted !== 'object' ||
        (inOrder(order, FIVE_BY_FIVE, cell, counted).filter((each) => each >= cells).length ===
          late[cell].length &&
          late[cell].every((each) => inOrder(order, FIVE_BY_FIVE, cell, [each])[0] >= cells)),
    );
  return [...ORDERS.keys()].find(fits);
}

/** Whether the size constructor gives the cells other neighbours than the working adapter does. */
export const isWiredOtherwise = observation((subject): Adapter | undefined => {
  const adapter = workingAdapter(subject);
  if (!adapter || subject.isGrid) return undefined;
  const other = BOARD_WAYS.map(({ make }): Adapter => ({ ...adapter, make })).find(
    (each) =>
      each.make.startsWith('size') !== adapter.make.startsWith('size') &&
      holdsPatterns(subject, each, FIVE_BY_FIVE),
  );
  const differs = (size: Size): boolean => {
    const [own, others] = [adapter, other as Adapter].map(
      (each) =>
        referencesAfter(subject, callsToMake(each, blank(size.rows, size.cols)).slice(0, 1), size)
          ?.neighbours,
    );
    return holdsPatterns(subject, other as Adapter, size) && JSON.stringify(own) !== JSON.stringify(others);
  };
  return other && [FIVE_BY_FIVE, ...OBLONGS].some(differs) ? other : undefined;
});
