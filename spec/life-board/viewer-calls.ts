import { blank, population, positions, sizeOf } from '../life/board';
import { findGrid } from '../observe/sandboxed/object-graph';
import { firstWritten, type ViewerCalls } from '../observe/sandboxed/viewer-calls';
import { operations } from './driver';

const { create, createFrom, setState, toggle } = operations;

export const viewerCalls: ViewerCalls = {
  load(driver, board) {
    const size = sizeOf(board);
    const sized = (): void => create(driver, size.cols, size.rows);
    const copied = (): void => createFrom(driver, board);
    const toggled = (): void =>
      positions(size).forEach(({ row, col }) => board[row][col] && toggle(driver, row, col));
    if (population(board) === 0) return firstWritten(sized, copied);
    firstWritten(copied, () => {
      sized();
      firstWritten(() => setState(driver, board), toggled);
    });
  },

  read(driver, { rows, cols }) {
    const state = Array.from({ length: rows }, () => new Array<boolean>(cols).fill(false));
    driver.call(driver.board, 'getState', state);
    return (row, col) => state[row]?.[col];
  },

  cells(driver, { rows, cols }) {
    const grid = findGrid(driver, driver.board) ?? [];
    // A square grid does not show which way round it is stored, so an oblong one is made to see.
    const oblong =
      rows === cols ? (findGrid(driver, driver.make('board', blank({ rows: 3, cols: 4 }))) ?? [[]]) : grid;
    const isWide = rows <= cols;
    const byColumns = oblong.length > (oblong[0]?.length ?? 0) === isWide;
    const margin = Math.max(0, Math.floor((grid.length - (byColumns ? cols : rows)) / 2));
    const at = (outer: number, inner: number): unknown => grid[outer + margin]?.[inner + margin];
    return Array.from({ length: rows }, (_, row) =>
      Array.from({ length: cols }, (_cell, col) => (byColumns ? at(col, row) : at(row, col))),
    );
  },
};
