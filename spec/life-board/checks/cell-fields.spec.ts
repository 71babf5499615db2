import { expect } from 'chai';
import { structureOf, watchedSteps } from 'lifegrade/cells';
import { instanceVariablesOf } from 'lifegrade/inspect';
import { BUSY_BOARDS, copyOf, differences, fromPicture, game, nextGeneration } from 'lifegrade/life';
import { Cell } from '../src/Cell';
import { LifeBoard } from '../src/LifeBoard';

const fields = instanceVariablesOf(Cell);
const booleans = fields.filter(({ holds }) => holds === 'boolean');
const arrays = fields.filter(({ holds }) => holds === 'array');

it('Cell has a current state and a next state', () => {
  const others = fields.filter(({ holds, isReassigned }) => holds === 'other' && isReassigned);
  // Both states may be in one array of their own.
  const states = arrays.length >= 2 && booleans.length === 0 ? 2 : booleans.length + others.length;
  expect(states).to.be.at.least(2);
});

it('Cell has an array of neighbours', () => {
  expect(arrays).to.have.lengthOf.at.least(1);
});

it('the array is filled when the constructor of the board ends', () => {
  const { cells, links } = structureOf(new LifeBoard(copyOf(BUSY_BOARDS[0])), Cell);
  expect(cells.some((cell) => links(cell).heldIn === 'array')).to.equal(true);
});

describe('what a person should judge', () => {
  it('the two states are booleans', () => {
    expect(booleans).to.have.lengthOf.at.least(2);
  });

  it('both of them change in a generation', function () {
    const steps = watchedSteps(
      Cell,
      (start) => new LifeBoard(copyOf(start)),
      (board) => board.nextGeneration(),
      [fromPicture(['...', 'OOO', '...'])],
    );
    // Under some rules these few steps have no birth, or no death, and then a next state need not change.
    const changes = steps.flatMap(({ start }) =>
      differences(start, nextGeneration(start, game)).map(({ row, col }) => start[row][col]),
    );
    if (new Set(changes).size < 2) this.skip();
    const changing = new Set(steps.flatMap(({ calls }) => calls.flatMap(({ changed }) => changed)));
    expect([...changing]).not.to.have.lengthOf(1);
  });
});
