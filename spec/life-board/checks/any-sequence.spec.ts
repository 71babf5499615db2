import { expect } from 'chai';
import fc from 'fast-check';
import {
  type Board,
  boards,
  boardsWithEveryNeighbourhood,
  BUSY_BOARDS,
  copyOf,
  fromPicture,
  game,
  manyBoards,
  nextGeneration,
  placed,
  sizeOf,
  stateOf,
  toggled,
  tryingFirst,
} from 'lifegrade/life';
import { LifeBoard } from '../src/LifeBoard';

/** A student's board beside what it should show. */
class Played {
  private readonly board: LifeBoard;

  constructor(
    private expected: Board,
    fromSize = false,
  ) {
    const { rows, cols } = sizeOf(expected);
    this.board = fromSize ? new LifeBoard(cols, rows) : new LifeBoard(copyOf(expected));
    if (fromSize) this.board.setState(copyOf(expected));
  }

  step(): void {
    this.board.nextGeneration();
    this.expected = nextGeneration(this.expected, game);
  }

  /** A place that is off the board wraps around to fit. */
  toggle(row: number, col: number): void {
    const at = { row: row % this.expected.length, col: col % this.expected[0].length };
    this.board.toggleState(at.row, at.col);
    this.expected = toggled(this.expected, at);
  }

  set(pattern: Board): void {
    this.expected = placed(pattern, sizeOf(this.expected));
    this.board.setState(copyOf(this.expected));
  }

  read(): void {
    expect(stateOf(this.board, sizeOf(this.expected))).to.deep.equal(this.expected);
  }
}

// These are the boards of the other criteria, so that a fault which shows there shows here under every seed.
it('a step gives the next generation', () => {
  fc.assert(
    fc.property(boards(), (start) => {
      const played = new Played(start);
      played.step();
      played.read();
    }),
    tryingFirst([...manyBoards(), ...boardsWithEveryNeighbourhood()], 0),
  );
});

it('a step after an edit goes by the edited board', () => {
  fc.assert(
    fc.property(boards(), fc.array(fc.nat(24), { maxLength: 8 }), (start, cells) => {
      const played = new Played(start);
      played.step();
      for (const cell of cells) played.toggle(Math.floor(cell / 5), cell % 5);
      played.step();
      played.read();
      played.set(start);
      played.step();
      played.read();
    }),
    {
      examples: [
        ...BUSY_BOARDS.slice(0, 8).map((start, turn): [Board, number[]] => [
          start,
          [0, 3, 6, 9, 12, 15].map((cell) => cell + turn),
        ]),
        // These come to rest, the one before it is toggled and the other before it is set.
        [fromPicture(['.....', '.OO..', '.OO..', '.....', '.....']), [6]],
        [fromPicture(['.....', '.....', '..O..', '.....', '.....']), []],
      ],
      numRuns: 10,
    },
  );
});

it('any mix of calls, on several boards at once, does what each call does by itself', () => {
  const command = (run: (all: Played[]) => unknown): fc.Command<object, Played[]> => ({
    check: () => true,
    run: (_, all) => void run(all),
  });
  const [which, side] = [fc.nat(2), fc.nat(4)];
  const commands = fc.commands(
    [
      fc
        .tuple(boards(5), fc.boolean())
        .map(([start, fromSize]) => command((all) => all.push(new Played(start, fromSize)))),
      which.map((board) => command((all) => all[board % all.length].step())),
      which.map((board) => command((all) => all[board % all.length].step())),
      fc
        .tuple(which, side, side)
        .map(([board, row, col]) => command((all) => all[board % all.length].toggle(row, col))),
      fc
        .tuple(which, boards(5))
        .map(([board, state]) => command((all) => all[board % all.length].set(state))),
      which.map((board) => command((all) => all[board % all.length].read())),
    ],
    { maxCommands: 20, size: 'max' },
  );
  fc.assert(
    fc.property(commands, boards(5), (sequence, start) => {
      const all = [new Played(start)];
      fc.modelRun(() => ({ model: {}, real: all }), sequence);
      for (const played of all) played.read();
    }),
    // The seed is fixed, so that a rare fault is found for every student or for none.
    { seed: 1, numRuns: 14 },
  );
});

it('a blinker is still blinking after 130 generations', () => {
  const played = new Played(fromPicture(['...', 'OOO', '...']));
  for (let generation = 0; generation < 130; generation++) played.step();
  played.read();
});
