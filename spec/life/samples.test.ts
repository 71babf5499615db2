import { expect } from 'chai';
import { LifeBoard } from '../../reference/life-board/LifeBoard';
import { LifeGrid } from '../../reference/life-grid/LifeGrid';
import { blank, type Board, boardOf, picture, placed, population, positions, sizeOf } from './board';
import { CONWAY, nextGeneration } from './game';
import { SAMPLES } from './samples';

const PLAYERS = {
  'the model': (start: Board) => {
    let board = start;
    return () => (board = nextGeneration(board, CONWAY));
  },
  'the life-board reference': (start: Board) => {
    const board = new LifeBoard(start);
    return () => {
      const state = blank(start.length, start[0].length);
      board.nextGeneration();
      board.getState(state);
      return state;
    };
  },
  'the life-grid reference': (start: Board) => {
    const size = sizeOf(start);
    const grid = new LifeGrid(size.rows, size.cols);
    for (const { row, col } of positions(size)) if (start[row][col]) grid.cellAt(row, col).toggle();
    return () => {
      grid.plan();
      grid.act();
      return boardOf(size, (row, col) => grid.cellAt(row, col).isAlive());
    };
  },
};

const box = (board: Board, row: number, col: number, rows: number, cols = rows) =>
  placed(board, { rows, cols }, { row: -row, col: -col });

for (const [name, player] of Object.entries(PLAYERS)) {
  describe(`the samples, on ${name}`, () => {
    const run = (sample: number, generations: number) => {
      const step = player(SAMPLES[sample].board);
      const boards = [SAMPLES[sample].board, ...Array.from({ length: generations }, step)];
      return {
        boards,
        populations: (...at: number[]) => at.map((generation) => population(boards[generation])),
      };
    };

    it('"Dies in 8" is empty at generation 8', () => {
      expect(run(0, 8).boards.map(population)).to.deep.equal([20, 13, 11, 10, 11, 6, 3, 2, 0]);
    });

    it('the gun fires every 30 generations, and the whole board repeats every 60', () => {
      const { boards, populations } = run(1, 120);
      expect(populations(0, 30, 60, 90, 120)).to.deep.equal([36, 41, 46, 50, 46]);
      for (const at of [30, 60, 90]) {
        expect(boards[at].slice(16)).to.deep.equal(boards[0].slice(16));
        expect(population(box(boards[at], 13, 24, 3))).to.equal(5);
      }
      expect(boards[101]).to.deep.equal(boards[41]);
      expect(boards[71]).not.to.deep.equal(boards[41]);
    });

    it('eight gliders have become a gun at generation 47', () => {
      const { boards, populations } = run(2, 138);
      expect(populations(0, 17, 47, 77, 107)).to.deep.equal([40, 42, 36, 41, 46]);
      expect(population(box(boards[47], 7, 10, 9, 36))).to.equal(36);
      expect(boards[77].slice(0, 16)).to.deep.equal(boards[47].slice(0, 16));
      expect(population(box(boards[77], 16, 33, 3))).to.equal(5);
      expect(boards[138]).to.deep.equal(boards[78]);
    });

    it('the harvester leaves six blocks', () => {
      const { boards, populations } = run(3, 27);
      expect(populations(0, 4, 20, 24, 26)).to.deep.equal([34, 34, 34, 27, 24]);
      for (let block = 0; block < 6; block++) {
        expect(picture(box(boards[26], 21 - 4 * block, 4 * block, 2))).to.deep.equal(['OO', 'OO']);
      }
      expect(boards[27]).to.deep.equal(boards[26]);
    });

    it('the R-pentomino settles at generation 286', () => {
      const { boards, populations } = run(4, 288);
      expect(populations(0, 10, 50, 100, 200, 286)).to.deep.equal([5, 11, 66, 32, 43, 23]);
      expect(boards[288]).to.deep.equal(boards[286]);
      expect(boards[287]).not.to.deep.equal(boards[285]);
    });
  });
}
