import type { Bench } from '../driver/bench';
import type { Window } from '../driver/window';
import { sizeOf } from '../life/board';
import { driver } from './driver';

const { create, toggle } = driver.operations;

function cellAt(bench: Bench, row: number, col: number): unknown {
  return bench.call(bench.board, 'cellAt', row, col);
}

export const window: Window = {
  load(bench, board) {
    const { rows, cols } = sizeOf(board);
    const errors: unknown[] = [];
    create(bench, rows, cols);
    // The cells that can be reached are filled in, even where others cannot.
    board.forEach((line, row) =>
      line.forEach((alive, col) => {
        try {
          if (alive) toggle(bench, row, col);
        } catch (thrown) {
          if (errors.length === 0) errors.push(thrown);
        }
      }),
    );
    if (errors.length > 0) throw errors[0];
  },

  read: (bench) => (row, col) => bench.call(cellAt(bench, row, col), 'isAlive'),

  cells(bench, { rows, cols }) {
    const found = (row: number, col: number): unknown => {
      try {
        return cellAt(bench, row, col);
      } catch {
        return undefined;
      }
    };
    return Array.from({ length: rows }, (_, row) =>
      Array.from({ length: cols }, (_cell, col) => found(row, col)),
    );
  },
};
