import { findGrid } from '../driver/anatomy';
import { firstWritten, type Window } from '../driver/window';
import { population, positions, sizeOf } from '../life/board';
import { driver } from './driver';

const { create, createFrom, setState, toggle } = driver.operations;

export const window: Window = {
  load(bench, board) {
    const size = sizeOf(board);
    const sized = (): void => create(bench, size.cols, size.rows);
    const copied = (): void => createFrom(bench, board);
    const toggled = (): void =>
      positions(size).forEach(({ row, col }) => board[row][col] && toggle(bench, row, col));
    if (population(board) === 0) return firstWritten(sized, copied);
    firstWritten(copied, () => {
      sized();
      firstWritten(() => setState(bench, board), toggled);
    });
  },

  read(bench, { rows, cols }) {
    const state = Array.from({ length: rows }, () => new Array<boolean>(cols).fill(false));
    bench.call(bench.board, 'getState', state);
    return (row, col) => state[row]?.[col];
  },

  cells(bench, { rows, cols }) {
    const grid = findGrid(bench, bench.board) ?? [];
    // A square grid does not show which way round it is stored, so an oblong one is made to see.
    const oblong = rows === cols ? (findGrid(bench, bench.make('board', [[false, false]])) ?? [[]]) : grid;
    const isWide = rows <= cols;
    const byColumns = oblong.length > (oblong[0]?.length ?? 0) === isWide;
    const margin = Math.max(0, Math.floor((grid.length - (byColumns ? cols : rows)) / 2));
    const at = (outer: number, inner: number): unknown => grid[outer + margin]?.[inner + margin];
    return Array.from({ length: rows }, (_, row) =>
      Array.from({ length: cols }, (_cell, col) => (byColumns ? at(col, row) : at(row, col))),
    );
  },
};
