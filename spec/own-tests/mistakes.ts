import { sameBoard } from '../life/board';
import { BUSY_BOARDS } from '../life/fixed-boards';
import type { Game } from '../life/game';
import { nextBoard } from './stepping';

/** Each completes "None of your tests notices …". */
function stepMistakes({ edges }: Game): Record<string, string> {
  return {
    birth: 'a wrong rule for birth',
    survival: 'a wrong rule for survival',
    edges: edges === 'wrap' ? 'a board that does not wrap around' : 'a board that wraps around',
    diagonals: 'a cell that leaves out its diagonal neighbours',
    self: 'a cell that counts itself',
    border: 'a border that is never updated',
    'in-place': 'cells that change one at a time',
  };
}

/** Under some rules a mistake changes nothing, and no test could notice it. */
export function visibleStepMistakes(game: Game): Record<string, string> {
  const shows = ([variant]: [string, string]): boolean =>
    BUSY_BOARDS.some(
      (board) => !sameBoard(nextBoard(board, game, variant), nextBoard(board, game, 'strict')),
    );
  return Object.fromEntries(Object.entries(stepMistakes(game)).filter(shows));
}
