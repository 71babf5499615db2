import { expect } from 'chai';
import fc from 'fast-check';
import { area, type Board, cellsOf, indexOf, placed, positionOf } from '../../../../spec/life/board';
import { FIVE_BY_FIVE, fixedBoards } from '../../../../spec/life/fixed-boards';
import { CONWAY, countLive, DIRECTIONS, livesNext, type Rule } from '../../../../spec/life/game';
import { NEIGHBOURHOODS } from '../../../../spec/life/neighbourhoods';
import { inferRule, inferSources } from './inference';
import { CENTRE } from './rule';

const SIZE = FIVE_BY_FIVE;
const CELLS = area(SIZE);
const BOARDS = [
  ...fixedBoards(SIZE, 200),
  ...NEIGHBOURHOODS.map((square) => placed(square, SIZE, { row: 1, col: 1 })),
];

const counts = (always: number) => fc.subarray([1, 4, 5, 6, 7]).map((more) => [always, ...more]);
const rules = fc.record({ birth: counts(3), survival: counts(2) });
/** The directions that every cell counts: all eight, with some left out or one doubled. */
const wirings = fc
  .tuple(fc.subarray([...DIRECTIONS], { minLength: 6 }), fc.subarray([...DIRECTIONS], { maxLength: 1 }))
  .map((lists) => lists.flat());
/** A cell counts those of a lower rank after they have changed. */
const ORDERS = {
  'at once': () => 0,
  'by rows': ({ row, col }) => row * 5 + col,
  'by columns': ({ row, col }) => col * 5 + row,
  backwards: ({ row, col }) => -(row * 5 + col),
  'a row at a time': ({ row }) => row,
};
const orders = fc.constantFrom(...Object.keys(ORDERS));

function neighboursIn(wiring, cell: number): number[] {
  const { row, col } = positionOf(SIZE, cell);
  return wiring
    .map((step) => ({ row: row + step.row, col: col + step.col }))
    .filter((at) => Math.min(at.row, at.col) >= 0 && Math.max(at.row, at.col) < 5)
    .map((at) => indexOf(SIZE, at));
}

function sourcesIn(wiring, order: string, cell: number): number[] {
  const rank = (number: number) => ORDERS[order](positionOf(SIZE, number));
  return neighboursIn(wiring, cell).map((each) => (rank(each) < rank(cell) ? each + CELLS : each));
}

function simulate(start: Board, rule: Rule, wiring, order: string): boolean[] {
  const step = [...cellsOf(start), ...cellsOf(start)];
  const rank = (number: number) => ORDERS[order](positionOf(SIZE, number));
  for (const cell of [...Array(CELLS).keys()].sort((a, b) => rank(a) - rank(b))) {
    step[CELLS + cell] = livesNext(rule, step[cell], countLive(step, sourcesIn(wiring, order, cell)));
  }
  return step;
}

const sorted = (sources) => [...sources].sort((a, b) => a - b);

describe('inferring the rule and the neighbours', () => {
  it('gives back the rule, the wiring and the order that were simulated', () => {
    const property = fc.property(rules, wirings, orders, (rule, wiring, order) => {
      const steps = BOARDS.map((start) => simulate(start, rule, wiring, order));
      const inferred = inferRule(
        { size: SIZE, cell: CENTRE, steps, references: () => neighboursIn(wiring, CENTRE) },
        CONWAY,
      );
      expect(sorted(inferred.sources)).to.deep.equal(sorted(sourcesIn(wiring, order, CENTRE)));
      for (const step of steps) {
        const count = countLive(step, inferred.sources);
        expect(inferred.rule(step[CENTRE], count)).to.equal(livesNext(rule, step[CENTRE], count));
      }
    });
    fc.assert(property, { seed: 1, numRuns: 12 });
  });

  it('finds which neighbours a cell counts, without seeing its references', () => {
    const property = fc.property(wirings, (wiring) => {
      const steps = BOARDS.slice(0, 120).map((start) => simulate(start, CONWAY.rule, wiring, 'at once'));
      const rule = (alive: boolean, count: number) => livesNext(CONWAY.rule, alive, count);
      const sources = inferSources(
        { size: SIZE, cell: CENTRE, steps, references: () => undefined },
        rule,
        CONWAY,
      );
      expect(sorted(sources)).to.deep.equal(sorted(neighboursIn(wiring, CENTRE)));
    });
    fc.assert(property, { seed: 1, numRuns: 12 });
  });
});
