// Keeps the board on show through a reload of the page, for as long as the same `view` runs.
import { type Board, fromPicture, picture } from '../../../../spec/life/board';

export function saveBoard(run: string, board: Board | undefined): void {
  if (board) sessionStorage.setItem('board', [run, ...picture(board)].join('\n'));
  else sessionStorage.removeItem('board');
}

export function savedBoard(run: string): Board | undefined {
  const [savedIn, ...rows] = sessionStorage.getItem('board')?.split('\n') ?? [];
  return savedIn === run ? fromPicture(rows) : undefined;
}
