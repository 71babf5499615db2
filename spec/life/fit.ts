import { contains, indexOf, positionOf, positions, type Position, type Size } from './board';
import { livesNext, neighboursOf, placesAround, type Rule } from './model';

/**
 * One generation that a submission computed: every cell's state before it, and then every cell's state after.
 * With both in one list, a cell that is looked at too late is just another thing to count.
 */
export type Observation = readonly boolean[];

/** The entries of an observation that a cell counts. One that stands twice is counted twice. */
export type Sources = readonly number[];

/** A rule as observed, by state and count. It is `undefined` where the outcome varied. */
export type FoundRule = (alive: boolean, count: number) => boolean | undefined;

/** One cell of one size of board, with all that was seen of it. */
export interface Sightings {
  readonly size: Size;
  readonly cell: number;
  readonly observations: readonly Observation[];
  /** The cells that it refers to, if that could be read. They are believed first. */
  references(): Sources | undefined;
}

export interface RuleFit {
  readonly rule: FoundRule;
  readonly sources: Sources;
  /** How many observations it leaves unexplained. */
  readonly misfits: number;
}

export function countIn(observation: Observation, sources: Sources): number {
  let count = 0;
  for (const source of sources) if (observation[source]) count++;
  return count;
}

/** Finds the rule that a cell follows, together with the cells that it counts. */
export function fitRule(sightings: Sightings, wanted: Rule): RuleFit {
  const { size, cell } = sightings;
  const fit = (sources: Sources): RuleFit => tally(sightings, sources, wanted);
  const right = neighboursOf(size, positionOf(size, cell));
  const plain = fit(right);
  if (plain.misfits === 0 && wrongHalves(plain.rule, wanted) === 0) return plain;
  const references = sightings.references();
  const plausible = (references ? [references, right] : [right]).flatMap((each) =>
    inEveryOrder(sightings, each),
  );
  const fits = plausible.map(fit);
  // A cell in its own list behaves just like another survival rule, so only the references can tell them
  // apart. They are overruled only by an account in which less of the rule is wrong.
  const exact = fits.filter(({ misfits }) => misfits === 0);
  if (exact.length > 0) return least(exact, ({ rule }) => wrongHalves(rule, wanted));
  const found = search(sightings, plausible, (sources) => fit(sources).misfits);
  return found ? fit(found) : least(fits, ({ misfits }) => misfits);
}

/** Finds the cells that a cell counts, given the rule that it follows. */
export function fitSources(sightings: Sightings, rule: FoundRule): Sources | undefined {
  const { size, cell, observations } = sightings;
  const references = sightings.references();
  const at = positionOf(size, cell);
  const cells = size.rows * size.cols;
  const misfits = (sources: Sources): number =>
    observations.filter((seen) => rule(seen[cell], countIn(seen, sources)) === !seen[cells + cell]).length;
  const wirings = [neighboursOf(size, at), [], ...offBoardWirings(size, at)];
  const plausible = (references ? [references, ...wirings] : wirings).flatMap((each) =>
    inEveryOrder(sightings, each),
  );
  return plausible.find((sources) => misfits(sources) === 0) ?? search(sightings, plausible, misfits);
}

/** The counts, from 0 to 8, at which a found rule differs from the wanted one. */
export function wrongCounts(found: FoundRule, wanted: Rule, alive: boolean): number[] {
  return [0, 1, 2, 3, 4, 5, 6, 7, 8].filter(
    (count) => found(alive, count) !== livesNext(wanted, alive, count),
  );
}

function wrongHalves(found: FoundRule, wanted: Rule): number {
  return [false, true].filter((alive) => wrongCounts(found, wanted, alive).length > 0).length;
}

function tally({ size, cell, observations }: Sightings, sources: Sources, wanted: Rule): RuleFit {
  const after = size.rows * size.cols + cell;
  const slot = (alive: boolean, count: number): number => count * 2 + Number(alive);
  const [lived, died] = [0, 1].map(() => new Array<number>(sources.length * 2 + 2).fill(0));
  for (const seen of observations) (seen[after] ? lived : died)[slot(seen[cell], countIn(seen, sources))]++;
  const rule: FoundRule = (alive, count) => {
    const [lives, dies] = [lived[slot(alive, count)], died[slot(alive, count)]];
    // What was never seen is given the benefit of the doubt.
    if (!lives && !dies) return livesNext(wanted, alive, count);
    return lives && dies ? undefined : lives > 0;
  };
  return {
    rule,
    sources,
    misfits: lived.reduce((sum, lives, index) => sum + Math.min(lives, died[index]), 0),
  };
}

/** The orders in which a loop may come to the cells. Those with a lower rank have already changed. */
const ORDERS: readonly ((at: Position) => number)[] = [
  () => 0,
  ({ row, col }) => row * 1e4 + col,
  ({ row, col }) => col * 1e4 + row,
  ({ row, col }) => -(row * 1e4 + col),
  ({ row, col }) => -(col * 1e4 + row),
  ({ row }) => row,
  ({ col }) => col,
];

function inEveryOrder({ size, cell }: Sightings, sources: Sources): Sources[] {
  return ORDERS.map((rank) => {
    const changed = (source: number): boolean =>
      rank(positionOf(size, source)) < rank(positionOf(size, cell));
    return sources.map((source) => (changed(source) ? source + size.rows * size.cols : source));
  });
}

/** The usual things done with a place beyond the edge: wrap it, clamp it, or run on into the next row. */
function offBoardWirings(size: Size, at: Position): Sources[] {
  const wrap = (value: number, length: number): number => (value + length) % length;
  const clamp = (value: number, length: number): number => Math.max(0, Math.min(value, length - 1));
  const moves: ((place: Position) => Position)[] = [
    ({ row, col }) => ({ row: wrap(row, size.rows), col: wrap(col, size.cols) }),
    ({ row, col }) => ({ row: wrap(row, size.rows), col }),
    ({ row, col }) => ({ row, col: wrap(col, size.cols) }),
    ({ row, col }) => ({ row: clamp(row, size.rows), col: clamp(col, size.cols) }),
    (place) => positionOf(size, indexOf(size, place)),
  ];
  return moves.map((move) =>
    placesAround(at)
      .map(move)
      .filter((place) => contains(size, place))
      .map((place) => indexOf(size, place)),
  );
}

const MOST_CLIMBS = 8;

/** Looks further afield for sources with no misfits: any few of the right ones, then one change at a time. */
function search(
  { size, cell }: Sightings,
  starts: readonly Sources[],
  misfits: (sources: Sources) => number,
): Sources | undefined {
  const cells = size.rows * size.cols;
  const at = positionOf(size, cell);
  const right = neighboursOf(size, at);
  const masks = Array.from({ length: 2 ** right.length }, (_, mask) => mask).reverse();
  const picked = (mask: number, bit: number): boolean => ((mask >> bit) & 1) === 1;
  const fewer = masks.map((mask) => right.filter((_, bit) => picked(mask, bit)));
  const later = masks.map((mask) =>
    right.map((source, bit) => (picked(mask, bit) ? source + cells : source)),
  );
  const near = positions(size)
    .filter(({ row, col }) => Math.abs(row - at.row) <= 4 && Math.abs(col - at.col) <= 4)
    .map((place) => indexOf(size, place));

  let best = least([...starts, ...fewer, ...later], misfits);
  for (let climb = 0; climb < MOST_CLIMBS && misfits(best) > 0; climb++) {
    const current = best;
    const without = current.map((_, gone) => current.filter((_source, index) => index !== gone));
    const steps = [
      ...without,
      ...near.map((source) => [...current, source]),
      ...without.flatMap((rest) => [...right, cell].map((source) => [...rest, source])),
    ];
    best = least([current, ...steps], misfits);
    if (best === current) break;
  }
  return misfits(best) === 0 ? best : undefined;
}

/** The first of the items with the lowest measure. */
function least<T>(items: readonly T[], measure: (item: T) => number): T {
  const measures = items.map(measure);
  return items[measures.indexOf(Math.min(...measures))];
}
