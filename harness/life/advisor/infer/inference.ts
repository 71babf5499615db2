// Finds the rule, the neighbours and the order of update that explain what one cell was seen to do.
import {
  area,
  type Board,
  cellsOf,
  contains,
  indexOf,
  placed,
  type Position,
  positionOf,
  positions,
  type Size,
  sizeOf,
} from '../../../../spec/life/board';
import {
  countLive,
  DIRECTIONS,
  type Edges,
  type Game,
  livesNext,
  neighboursOf,
  type Rule,
} from '../../../../spec/life/game';
import { inOrder, ORDERS, type Sources } from '../../calls';

/**
 * One generation that a submission computed: every cell's state before it, and then every cell's state after.
 * With both in one list, a neighbour that is counted after it has changed is just another entry.
 */
export type ObservedStep = readonly boolean[];

export function observedStep(before: Board, after: Board): ObservedStep {
  return cellsOf(before).concat(cellsOf(placed(after, sizeOf(before))));
}

/** A rule as observed, by state and count. It is `undefined` where the outcome varied. */
export type FoundRule = (alive: boolean, count: number) => boolean | undefined;

/** One cell of one size of board, with all that was seen of it. */
export interface ObservedCell {
  readonly size: Size;
  readonly cell: number;
  readonly steps: readonly ObservedStep[];
  /** The cells that it refers to, if that could be read. They are tried first. */
  references(): Sources | undefined;
}

export interface RuleInference {
  readonly rule: FoundRule;
  readonly sources: Sources;
  /** How many of the steps it leaves unexplained. */
  readonly mismatches: number;
}

/** Finds the rule that a cell follows, together with the cells that it counts. */
export function inferRule(observed: ObservedCell, { rule: wanted, edges }: Game): RuleInference {
  const { size, cell } = observed;
  const inferenceFor = (sources: Sources): RuleInference => tally(observed, sources, wanted);
  const right = neighboursOf(size, positionOf(size, cell), edges);
  const plain = inferenceFor(right);
  if (plain.mismatches === 0 && wrongHalves(plain.rule, wanted) === 0) return plain;
  const references = observed.references();
  const likely = inEveryOrder(observed, references ? [references, right] : [right]);
  const tried = likely.map(inferenceFor);
  // A cell in its own list behaves just like another survival rule, so only the references can tell the two
  // apart. They are believed unless another exact inference leaves less of the rule wrong.
  const exact = tried.filter(({ mismatches }) => mismatches === 0);
  if (exact.length > 0) return least(exact, ({ rule }) => wrongHalves(rule, wanted));
  const found = search(observed, right, likely, (sources) => inferenceFor(sources).mismatches);
  return found ? inferenceFor(found) : least(tried, ({ mismatches }) => mismatches);
}

/** Finds the cells that a cell counts, given the rule that it follows. */
export function inferSources(observed: ObservedCell, rule: FoundRule, { edges }: Game): Sources | undefined {
  const { size, cell, steps } = observed;
  const references = observed.references();
  const at = positionOf(size, cell);
  const isAgainst = (step: ObservedStep, sources: Sources): boolean =>
    rule(step[cell], countLive(step, sources)) === !step[area(size) + cell];
  const mismatches = (sources: Sources): number => steps.filter((step) => isAgainst(step, sources)).length;
  const right = neighboursOf(size, at, edges);
  const likely = inEveryOrder(observed, [
    ...(references ? [references] : []),
    right,
    [],
    ...edgeMistakes(size, at),
  ]);
  // Where cells nearly always die, a neighbour that is left out looks like one that is counted after it has changed.
  const isLate = (sources: Sources): boolean => sources.some((source) => source >= area(size));
  const fits = (sources: Sources): boolean => !steps.some((step) => isAgainst(step, sources));
  const found = likely.find(fits);
  return (
    (found && isLate(found) ? subsetsOf(right).find(fits) : undefined) ??
    found ??
    search(observed, right, likely, mismatches)
  );
}

/** From all of them down to none. */
function subsetsOf(sources: Sources): Sources[] {
  return Array.from({ length: 2 ** sources.length }, (_, mask) =>
    sources.filter((_source, bit) => ((mask >> bit) & 1) === 1),
  ).reverse();
}

/** The counts, from 0 to 8, at which a found rule differs from the wanted one. */
export function wrongCounts(found: FoundRule, wanted: Rule, alive: boolean): number[] {
  return [0, 1, 2, 3, 4, 5, 6, 7, 8].filter(
    (count) => found(alive, count) !== livesNext(wanted, alive, count),
  );
}

/** How many of the two rules, for a live cell and for a dead one, are wrong. */
export function wrongHalves(found: FoundRule, wanted: Rule): number {
  return [false, true].filter((alive) => wrongCounts(found, wanted, alive).length > 0).length;
}

function tally({ size, cell, steps }: ObservedCell, sources: Sources, wanted: Rule): RuleInference {
  const after = size.rows * size.cols + cell;
  const slot = (alive: boolean, count: number): number => count * 2 + Number(alive);
  const [lived, died] = [0, 1].map(() => new Array<number>(sources.length * 2 + 2).fill(0));
  for (const step of steps) (step[after] ? lived : died)[slot(step[cell], countLive(step, sources))]++;
  const rule: FoundRule = (alive, count) => {
    const [lives, dies] = [lived[slot(alive, count)], died[slot(alive, count)]];
    // A count that never occurred is taken to be handled rightly.
    if (!lives && !dies) return livesNext(wanted, alive, count);
    return lives && dies ? undefined : lives > 0;
  };
  return {
    rule,
    sources,
    mismatches: lived.reduce((sum, lives, index) => sum + Math.min(lives, died[index]), 0),
  };
}

/** Each list of neighbours in each order. All at once comes first, so that no order is blamed without need. */
function inEveryOrder({ size, cell }: ObservedCell, lists: readonly Sources[]): Sources[] {
  return ORDERS.flatMap((_, order) => lists.map((sources) => inOrder(order, size, cell, sources)));
}

/** The usual things done with a place beyond the edge: wrap it, clamp it, run on into the next row, or drop it. */
function edgeMistakes(size: Size, at: Position): Sources[] {
  const wrap = (value: number, length: number): number => (value + length) % length;
  const clamp = (value: number, length: number): number => Math.max(0, Math.min(value, length - 1));
  const moves: ((place: Position) => Position)[] = [
    ({ row, col }) => ({ row: wrap(row, size.rows), col: wrap(col, size.cols) }),
    ({ row, col }) => ({ row: wrap(row, size.rows), col }),
    ({ row, col }) => ({ row, col: wrap(col, size.cols) }),
    ({ row, col }) => ({ row: clamp(row, size.rows), col: clamp(col, size.cols) }),
    (place) => positionOf(size, indexOf(size, place)),
    (place) => place,
  ];
  return moves.map((move) =>
    DIRECTIONS.map(({ row, col }) => move({ row: at.row + row, col: at.col + col }))
      .filter((place) => contains(size, place))
      .map((place) => indexOf(size, place)),
  );
}

const MOST_CHANGES = 8;

/** Looks for sources with no mismatches: some of the right ones, one doubled, some counted late, then one change at a time. */
function search(
  { size, cell }: ObservedCell,
  right: Sources,
  starts: readonly Sources[],
  mismatches: (sources: Sources) => number,
): Sources | undefined {
  const cells = size.rows * size.cols;
  const at = positionOf(size, cell);
  const fewer = subsetsOf(right);
  const doubled = fewer
    .filter(({ length }) => length >= right.length - 2)
    .flatMap((some) => some.map((source) => [...some, source]));
  const later = fewer.map((late) => right.map((source) => (late.includes(source) ? source + cells : source)));
  const near = positions(size)
    .filter(({ row, col }) => Math.abs(row - at.row) <= 4 && Math.abs(col - at.col) <= 4)
    .map((place) => indexOf(size, place));

  let best = least([...starts, ...fewer, ...doubled, ...later], mismatches);
  for (let change = 0; change < MOST_CHANGES && mismatches(best) > 0; change++) {
    const current = best;
    const without = current.map((_, gone) => current.filter((_source, index) => index !== gone));
    const changed = [
      ...without,
      ...near.map((source) => [...current, source]),
      ...without.flatMap((rest) => [...right, cell].map((source) => [...rest, source])),
    ];
    best = least([current, ...changed], mismatches);
    if (best === current) break;
  }
  return mismatches(best) === 0 ? best : undefined;
}

/** The first of the items with the lowest measure. */
function least<T>(items: readonly T[], measure: (item: T) => number): T {
  const measures = items.map(measure);
  return items[measures.indexOf(Math.min(...measures))];
}

/** What becomes of every live cell and of every dead one, in a step that ignores the neighbours. */
export interface FixedNextStates {
  readonly live: boolean;
  readonly dead: boolean;
}

/** Gives nothing if what becomes of the cell does depend on its neighbours. */
export function fixedNextStatesOf(
  observations: readonly ObservedStep[],
  cell: number,
): FixedNextStates | undefined {
  const outcomes = (alive: boolean): boolean[] => [
    ...new Set(
      observations.filter((seen) => seen[cell] === alive).map((seen) => seen[seen.length / 2 + cell]),
    ),
  ];
  const [live, dead] = [outcomes(true), outcomes(false)];
  return live.length > 1 || dead.length > 1 ? undefined : { live: live[0], dead: dead[0] };
}

/** For each cell in reading order, the cells that it counts; or that it never changes; or that nothing fits. */
export type Wiring = readonly (readonly number[] | 'frozen' | undefined)[];

export function isRightWiring(size: Size, edges: Edges, cell: number, counted: Wiring[number]): boolean {
  const sorted = (cells: readonly number[]): string => cells.toSorted((a, b) => a - b).join();
  return (
    typeof counted === 'object' &&
    sorted(counted) === sorted(neighboursOf(size, positionOf(size, cell), edges))
  );
}

/** Whether every cell of a board has just the cells around it. */
export function areAllRightlyWired(size: Size, edges: Edges, wiring: Wiring): boolean {
  return wiring.every((counted, cell) => isRightWiring(size, edges, cell, counted));
}
