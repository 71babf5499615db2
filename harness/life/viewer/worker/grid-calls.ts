import { sizeOf } from '../../../../spec/life/board';
import { invoke } from '../../guest/player';
import type { ViewerCalls } from './viewer-calls';

export const gridCalls: ViewerCalls = {
  load(player, board) {
    const { rows, cols } = sizeOf(board);
    const errors: unknown[] = [];
    player.perform(['create', rows, cols]);
    // The cells that can be reached are filled in, even where others cannot.
    board.forEach((line, row) =>
      line.forEach((alive, col) => {
        try {
          if (alive) player.perform(['toggle', row, col]);
        } catch (thrown) {
          if (errors.length === 0) errors.push(thrown);
        }
      }),
    );
    if (errors.length > 0) throw errors[0];
  },

  read: (player) => (row, col) => invoke(player.cellAt(row, col), 'isAlive'),

  cells(player, { rows, cols }) {
    const found = (row: number, col: number): unknown => {
      try {
        return player.cellAt(row, col);
      } catch {
        return undefined;
      }
    };
    return Array.from({ length: rows }, (_, row) =>
      Array.from({ length: cols }, (_cell, col) => found(row, col)),
    );
  },
};
