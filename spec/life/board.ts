/** Rows of cells, from the top; `true` is alive. */
export type Board = boolean[][];

export interface Size {
  readonly rows: number;
  readonly cols: number;
}

export interface Position {
  readonly row: number;
  readonly col: number;
}

export function sizeOf(board: Board): Size {
  return { rows: board.length, cols: board[0]?.length ?? 0 };
}

export function area({ rows, cols }: Size): number {
  return rows * cols;
}

export function isThin({ rows, cols }: Size): boolean {
  return rows === 1 || cols === 1;
}

export function contains({ rows, cols }: Size, { row, col }: Position): boolean {
  return row >= 0 && row < rows && col >= 0 && col < cols;
}

export function onBorder({ rows, cols }: Size, { row, col }: Position): boolean {
  return row === 0 || col === 0 || row === rows - 1 || col === cols - 1;
}

/** Cells are numbered in reading order, from 0. */
export function indexOf({ cols }: Size, { row, col }: Position): number {
  return row * cols + col;
}

export function positionOf({ cols }: Size, index: number): Position {
  return { row: Math.floor(index / cols), col: index % cols };
}

export function positions(size: Size): Position[] {
  return Array.from({ length: area(size) }, (_, index) => positionOf(size, index));
}

export function boardOf({ rows, cols }: Size, isAlive: (row: number, col: number) => boolean): Board {
  const board: boolean[][] = [];
  for (let row = 0; row < rows; row++) {
    const cells: boolean[] = [];
    for (let col = 0; col < cols; col++) cells.push(isAlive(row, col));
    board.push(cells);
  }
  return board;
}

/** The cells in reading order. */
export function cellsOf(board: Board): boolean[] {
  return ([] as boolean[]).concat(...board);
}

/** A board on which every cell is dead. */
export function blank(rows: number, cols: number): Board {
  const board: Board = [];
  for (let row = 0; row < rows; row++) board.push(new Array<boolean>(cols).fill(false));
  return board;
}

export function copyOf(board: Board): Board {
  return board.map((row) => row.slice());
}

export function inverse(board: Board): Board {
  return board.map((row) => row.map((alive) => !alive));
}

export function transposed(board: Board): Board {
  const { rows, cols } = sizeOf(board);
  return boardOf({ rows: cols, cols: rows }, (row, col) => board[col][row]);
}

export function withCell(board: Board, at: Position, alive: boolean): Board {
  const changed = copyOf(board);
  changed[at.row][at.col] = alive;
  return changed;
}

/** Puts a board on another size of board, cut off or filled out with dead cells. */
export function placed(board: Board, size: Size, corner: Position = { row: 0, col: 0 }): Board {
  return boardOf(size, (row, col) => board[row - corner.row]?.[col - corner.col] ?? false);
}

export function toggled(board: Board, at: Position): Board {
  return withCell(board, at, !board[at.row][at.col]);
}

export function population(board: Board): number {
  return board.reduce((sum, row) => sum + row.filter(Boolean).length, 0);
}

export function sameBoard(a: Board, b: Board): boolean {
  const sameRow = (row: readonly boolean[], r: number): boolean =>
    row.length === b[r].length && row.every((alive, c) => alive === b[r][c]);
  return a.length === b.length && a.every(sameRow);
}

/** The cells of `expected` that `actual` does not match. */
export function differences(expected: Board, actual: Board): Position[] {
  return positions(sizeOf(expected)).filter(({ row, col }) => expected[row][col] !== actual[row]?.[col]);
}

/** One string a row: `O` is alive and `.` is dead. */
export function picture(board: Board): string[] {
  return board.map((row) => row.map((alive) => (alive ? 'O' : '.')).join(''));
}

export function fromPicture(rows: readonly string[]): Board {
  return rows.map((row) => [...row].map((mark) => mark === 'O'));
}

export function liveCells(board: Board): Position[] {
  const live: Position[] = [];
  board.forEach((line, row) => {
    for (let col = line.indexOf(true); col >= 0; col = line.indexOf(true, col + 1)) live.push({ row, col });
  });
  return live;
}
