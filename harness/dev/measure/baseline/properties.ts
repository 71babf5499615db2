// What an instructor would write without lifegrade: ten fast-check properties, run by plain mocha and ts-node.
// The benchmark copies this file beside a submission, where the import finds the student's class.
import { expect } from 'chai';
import fc from 'fast-check';
import { LifeBoard } from '../../../../reference/life-board/LifeBoard';

type State = boolean[][];

const side = fc.integer({ min: 1, max: 8 });
const states = fc.tuple(side, side).chain(([rows, cols]) => {
  const row = fc.array(fc.boolean(), { minLength: cols, maxLength: cols });
  return fc.array(row, { minLength: rows, maxLength: rows });
});

const dead = (state: State): State => state.map((row) => row.map(() => false));

function next(state: State): State {
  const count = (r: number, c: number): number =>
    [-1, 0, 1].flatMap((down) =>
      [-1, 0, 1].filter((right) => (down || right) && state[r + down]?.[c + right]),
    ).length;
  return state.map((row, r) => row.map((alive, c) => count(r, c) === 3 || (alive && count(r, c) === 2)));
}

function property(
  name: string,
  act: (board: LifeBoard, state: State) => void,
  expected: (state: State) => State,
): void {
  it(name, () => {
    const check = (state: State): void => {
      const [board, seen] = [new LifeBoard(state), dead(state)];
      act(board, state);
      board.getState(seen);
      expect(seen).to.deep.equal(expected(state));
    };
    fc.assert(fc.property(states, check), { numRuns: 100, seed: 1 });
  });
}

const same = (state: State): State => state;
const flipped = (state: State): State =>
  state.map((row, r) => row.map((alive, c) => alive !== (r + c === 0)));
const steps =
  (count: number) =>
  (board: LifeBoard): void =>
    Array.from({ length: count }).forEach(() => board.nextGeneration());

property('copies its state', steps(0), same);
property('reads twice', (board, state) => board.getState(dead(state)), same);
property('clears', (board, state) => board.setState(dead(state)), dead);
property('sets', (board, state) => board.setState(flipped(state)), flipped);
property('toggles', (board) => board.toggleState(0, 0), flipped);
property('toggles back', (board) => [0, 0].forEach((at) => board.toggleState(at, at)), same);
property('steps', steps(1), next);
property('steps twice', steps(2), (state) => next(next(state)));
property(
  'steps after a toggle',
  (board) => [board.toggleState(0, 0), board.nextGeneration()],
  (state) => next(flipped(state)),
);
property(
  'steps after a set',
  (board, state) => [board.setState(flipped(state)), board.nextGeneration()],
  (state) => next(flipped(state)),
);
