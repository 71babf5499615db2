import { gridOf } from '../../../../spec/cells/structure';
import { blank, population, positions, sizeOf } from '../../../../spec/life/board';
import { invoke } from '../../guest/player';
import { firstWritten, type ViewerCalls } from './viewer-calls';

export const boardCalls: ViewerCalls = {
  load(player, board) {
    const size = sizeOf(board);
    const sized = (): unknown => player.perform(['create', size.cols, size.rows]);
    const copied = (): unknown => player.perform(['createFrom', board]);
    const toggled = (): void =>
      positions(size).forEach(({ row, col }) => board[row][col] && player.perform(['toggle', row, col]));
    if (population(board) === 0) return firstWritten(sized, copied);
    firstWritten(copied, () => {
      sized();
      firstWritten(() => player.perform(['setState', board]), toggled);
    });
  },

  read(player, { rows, cols }) {
    const state = Array.from({ length: rows }, () => new Array<boolean>(cols).fill(false));
    invoke(player.board, 'getState', state);
    return (row, col) => state[row]?.[col];
  },

  cells(player, { rows, cols }) {
    const grid = gridOf(player.board, player.Cell) ?? [];
    // A square grid does not show which way round it is stored, so an oblong one is made to see.
    const oblong = rows === cols ? (gridOf(new player.Board(blank(3, 4)), player.Cell) ?? [[]]) : grid;
    const isWide = rows <= cols;
    const byColumns = oblong.length > (oblong[0]?.length ?? 0) === isWide;
    const margin = Math.max(0, Math.floor((grid.length - (byColumns ? cols : rows)) / 2));
    const at = (outer: number, inner: number): unknown => grid[outer + margin]?.[inner + margin];
    return Array.from({ length: rows }, (_, row) =>
      Array.from({ length: cols }, (_cell, col) => (byColumns ? at(col, row) : at(row, col))),
    );
  },
};
