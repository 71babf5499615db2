import { expect } from 'chai';
import {
  A_FUNCTION,
  type CellCall,
  combinedAnswersIn,
  decisionsIn,
  plainFieldsOf,
  structureOf,
  type WatchedStep,
  watchedSteps,
} from 'lifegrade/cells';
import { blank, type Board, BUSY_BOARDS, copyOf, fromPicture, game, stateOf } from 'lifegrade/life';
import { Cell } from '../src/Cell';
import { LifeBoard } from '../src/LifeBoard';

// The board may pass on what a cell has worked out. It must never put together the states of a cell's neighbours,
// nor act on a count of them. So we watch every call that it makes on its cells, in a step from several patterns.
const watch = (patterns?: Board[]): WatchedStep[] =>
  watchedSteps(
    Cell,
    (start) => new LifeBoard(copyOf(start)),
    (board) => board.nextGeneration(),
    patterns,
  );

let steps: WatchedStep[];
let calls: CellCall[];
before(() => {
  steps = watch();
  calls = steps.flatMap((step) => step.calls);
});

it('the board works out a generation through its cells', () => {
  expect(calls).to.have.lengthOf.at.least(1);
});

it("it does not look at a cell's neighbours for that cell", () => {
  expect(calls.find(({ isForCell, result }) => isForCell && typeof result === 'boolean')).to.equal(undefined);
});

it("what it tells a cell follows from that cell's own answers, and never from the neighbours", () => {
  expect(decisionsIn(steps, game.edges)[0]).to.equal(undefined);
});

const fieldsIn = (board: LifeBoard): Record<string, unknown>[] =>
  structureOf(board, Cell).cells.map(plainFieldsOf);

// If every board were dead, there would be nothing to see above.
it('the boards that are watched hold their patterns', () => {
  const tellsThemApart = (look: (board: LifeBoard) => unknown): boolean => {
    const [busy, dead] = [BUSY_BOARDS[0], blank(5, 5)].map((start) =>
      JSON.stringify(look(new LifeBoard(copyOf(start)))),
    );
    return busy !== dead;
  };
  expect(
    tellsThemApart(fieldsIn) || tellsThemApart((board) => stateOf(board, { rows: 5, cols: 5 })),
  ).to.equal(true);
});

// Nor would there be if the board went through lists of neighbours that are all empty.
it('a board that asks its cells for their neighbours is given some', () => {
  const lists = calls.map(({ result }) => String(result)).filter((result) => result.startsWith('['));
  const areAllEmpty = lists.length > 0 && lists.every((list) => list === '[]');
  expect(areAllEmpty && calls.every(({ consulted }) => consulted === 0)).to.equal(false);
});

// Nor would there be in a step that only moves states about, and applies no rule.
it('a step does more than move states from cell to cell', () => {
  const dead = fieldsIn(new LifeBoard(blank(5, 5)));
  const onlyMovesStates = (start: Board): boolean => {
    const board = new LifeBoard(copyOf(start));
    const busy = fieldsIn(board);
    // The state is in whichever fields tell a busy board from a dead one.
    const names = Object.keys(busy[0] ?? {}).filter((name) =>
      busy.some((fields, cell) => fields[name] !== dead[cell]?.[name]),
    );
    board.nextGeneration();
    const [before, after] = [busy, fieldsIn(board)].map((cells) =>
      cells.map((fields) => names.map((name) => fields[name]).join()),
    );
    return String(after) !== String(before) && String(after.sort()) === String(before.sort());
  };
  expect(BUSY_BOARDS.slice(0, 5).every(onlyMovesStates)).to.equal(false);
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
