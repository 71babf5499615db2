import { expect } from 'chai';
import fc from 'fast-check';
import {
  type Board,
  boards,
  boardsWithEveryNeighbourhood,
  BUSY_BOARDS,
  fromPicture,
  game,
  gridShowing,
  manyBoards,
  nextGeneration,
  sizeOf,
  stateOfGrid,
  toggled,
  tryingFirst,
  withCell,
} from 'lifegrade/life';
import { LifeGrid } from '../src/LifeGrid';

/** A student's grid beside what it should show. */
class Played {
  private readonly grid: LifeGrid;

  constructor(private expected: Board) {
    this.grid = gridShowing(LifeGrid, expected);
  }

  step(): void {
    this.grid.plan();
    this.grid.act();
    this.expected = nextGeneration(this.expected, game);
  }

  /** A place that is off the grid wraps around to fit. */
  edit(call: 'toggle' | 'die', row: number, col: number): void {
    const at = { row: row % this.expected.length, col: col % this.expected[0].length };
    this.grid.cellAt(at.row, at.col)[call]();
    this.expected = call === 'toggle' ? toggled(this.expected, at) : withCell(this.expected, at, false);
  }

  read(): void {
    expect(stateOfGrid(this.grid, sizeOf(this.expected))).to.deep.equal(this.expected);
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

it('a step after an edit goes by the edited grid', () => {
  fc.assert(
    fc.property(boards(), fc.array(fc.nat(24), { maxLength: 8 }), (start, cells) => {
      const played = new Played(start);
      for (const call of ['toggle', 'die'] as const) {
        played.step();
        for (const cell of cells) played.edit(call, Math.floor(cell / 5), cell % 5);
        played.step();
        played.read();
      }
    }),
    {
      examples: [
        ...BUSY_BOARDS.slice(0, 8).map((start, turn): [Board, number[]] => [
          start,
          [0, 3, 6, 9, 12, 15].map((cell) => cell + turn),
        ]),
        // This one is at rest before each edit.
        [fromPicture(['.....', '.OO..', '.OO..', '.....', '.....']), [6]],
      ],
      numRuns: 9,
    },
  );
});

it('any mix of calls, on several grids at once, does what each call does by itself', () => {
  const command = (run: (all: Played[]) => unknown): fc.Command<object, Played[]> => ({
    check: () => true,
    run: (_, all) => void run(all),
  });
  const [which, side] = [fc.nat(2), fc.nat(4)];
  const commands = fc.commands(
    [
      boards(5).map((start) => command((all) => all.push(new Played(start)))),
      which.map((grid) => command((all) => all[grid % all.length].step())),
      which.map((grid) => command((all) => all[grid % all.length].step())),
      fc
        .tuple(which, side, side)
        .map(([grid, row, col]) => command((all) => all[grid % all.length].edit('toggle', row, col))),
      fc
        .tuple(which, side, side)
        .map(([grid, row, col]) => command((all) => all[grid % all.length].edit('die', row, col))),
      which.map((grid) => command((all) => all[grid % all.length].read())),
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
