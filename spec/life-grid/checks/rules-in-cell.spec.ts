import { expect } from 'chai';
import {
  A_FUNCTION,
  type CellCall,
  combinedAnswersIn,
  decisionsIn,
  type WatchedStep,
  watchedSteps,
} from 'lifegrade/cells';
import { blank, type Board, BUSY_BOARDS, fromPicture, game, gridShowing, stateOfGrid } from 'lifegrade/life';
import { LifeCell } from '../src/LifeCell';
import { LifeGrid } from '../src/LifeGrid';

// The grid may pass on what a cell has worked out. It must never put together the states of a cell's neighbours,
// nor act on a count of them. So we watch every call that it makes on its cells, in a step from several patterns.
const watch = (patterns?: Board[]): WatchedStep[] =>
  watchedSteps(
    LifeCell,
    (start) => gridShowing(LifeGrid, start),
    (grid) => [grid.plan(), grid.act()],
    patterns,
  );

let steps: WatchedStep[];
let calls: CellCall[];
before(() => {
  steps = watch();
  calls = steps.flatMap((step) => step.calls);
});

it('the grid works out a generation through its cells', () => {
  expect(calls).to.have.lengthOf.at.least(1);
});

it("it does not look at a cell's neighbours for that cell", () => {
  expect(calls.find(({ isForCell, result }) => isForCell && typeof result === 'boolean')).to.equal(undefined);
});

it("what it tells a cell follows from that cell's own answers, and never from the neighbours", () => {
  expect(decisionsIn(steps, game.edges)[0]).to.equal(undefined);
});

// If every grid were dead, there would be nothing to see above.
it('the grids that are watched hold their patterns', () => {
  const shown = stateOfGrid(gridShowing(LifeGrid, BUSY_BOARDS[0]), { rows: 5, cols: 5 });
  expect(shown.flat()).to.include(true);
});

describe('what a person should judge', () => {
  it("it does not put several of a cell's answers together", () => {
    expect(combinedAnswersIn(steps, game.edges)[0]).to.equal(undefined);
  });

  it('it hands its cells no function, which could hold the rules', () => {
    expect(calls.find(({ args }) => args.includes(A_FUNCTION))).to.equal(undefined);
  });

  it('it does not ask its cells whether their neighbours come to some number', () => {
    const asksAboutNumber = ({ args, result, consulted }: CellCall): boolean =>
      typeof result === 'boolean' && args.some((arg) => typeof arg === 'number') && consulted > 0;
    expect(calls.find(asksAboutNumber)).to.equal(undefined);
  });

  it('it does not choose which cells to step by their neighbours', () => {
    const quiet = watch([fromPicture(['O..', '...', '...']), blank(3, 3)]);
    expect(decisionsIn([...steps, ...quiet], game.edges)[0]).to.equal(undefined);
  });

  it('it makes no new cells in a generation', () => {
    expect(steps.some(({ hasMadeCells }) => hasMadeCells)).to.equal(false);
  });
});
