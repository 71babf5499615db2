import type { DriverState } from '../observe/sandboxed/driver-state';
import type { ViewerCalls } from '../observe/sandboxed/viewer-calls';
import { sizeOf } from '../life/board';
import { operations } from './driver';

const { create, toggle } = operations;

function cellAt(driver: DriverState, row: number, col: number): unknown {
  return driver.call(driver.board, 'cellAt', row, col);
}

export const viewerCalls: ViewerCalls = {
  load(driver, board) {
    const { rows, cols } = sizeOf(board);
    const errors: unknown[] = [];
    create(driver, rows, cols);
    // The cells that can be reached are filled in, even where others cannot.
    board.forEach((line, row) =>
      line.forEach((alive, col) => {
        try {
          if (alive) toggle(driver, row, col);
        } catch (thrown) {
          if (errors.length === 0) errors.push(thrown);
        }
      }),
    );
    if (errors.length > 0) throw errors[0];
  },

  read: (driver) => (row, col) => driver.call(cellAt(driver, row, col), 'isAlive'),

  cells(driver, { rows, cols }) {
    const found = (row: number, col: number): unknown => {
      try {
        return cellAt(driver, row, col);
      } catch {
        return undefined;
      }
    };
    return Array.from({ length: rows }, (_, row) =>
      Array.from({ length: cols }, (_cell, col) => found(row, col)),
    );
  },
};
