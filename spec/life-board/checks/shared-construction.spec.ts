import { expect } from 'chai';
import { type Construction, watchedConstruction } from 'lifegrade/cells';
import { blank } from 'lifegrade/life';
import { Cell } from '../src/Cell';
import { LifeBoard } from '../src/LifeBoard';

// Each constructor is followed as it runs. Those that share code make and wire their cells on the same lines.
let bySize: Construction;
let byState: Construction;
before(() => {
  bySize = watchedConstruction(Cell, () => new LifeBoard(3, 3));
  byState = watchedConstruction(Cell, () => new LifeBoard(blank(3, 3)));
});

/** A line of each constructor's, if both do some work and have no line of it in common. */
function copies(first: string[], second: string[]): string[] {
  const withoutColumn = (line: string): string => line.replace(/:\d+\)?$/, '');
  const isShared = first.map(withoutColumn).some((line) => second.map(withoutColumn).includes(line));
  return first.length > 0 && second.length > 0 && !isShared ? [first[0], second[0]] : [];
}

it('both constructors wire their cells with the same code', () => {
  expect(bySize.cellCount).to.be.above(0);
  expect(copies(bySize.wiringLines, byState.wiringLines)).to.deep.equal([]);
});

describe('what a person should judge', () => {
  it('both make their cells with the same code', () => {
    expect(copies(bySize.makingLines, byState.makingLines)).to.deep.equal([]);
  });
});
