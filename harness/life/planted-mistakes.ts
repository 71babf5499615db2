import { sameBoard } from '../../spec/life/board';
import { BUSY_BOARDS } from '../../spec/life/fixed-boards';
import type { Game } from '../../spec/life/game';
import { nextBoard } from './faulty-steps';

/** Each completes "None of your tests notices …". */
function stepMistakes({ edges, rule }: Game, step: string): Record<string, string> {
  return {
    birth: `a ${step} that ${rule.birth.includes(2) ? 'gives no birth' : 'gives birth'} to a dead cell with 2 live neighbours`,
    survival: `a ${step} in which a live cell with 4 live neighbours ${rule.survival.includes(4) ? 'dies' : 'survives'}`,
    edges: edges === 'wrap' ? 'a board that does not wrap around' : 'a board that wraps around',
    diagonals: `a ${step} that leaves out the diagonal neighbours`,
    self: `a ${step} in which a cell counts itself`,
    border: `a ${step} that never changes the border`,
    'in-place': `a ${step} that changes the cells one at a time`,
  };
}

/**
 * Under some rules a mistake changes nothing, and no test could notice it.
 * @param step The method that works out the next generation.
 */
export function visibleStepMistakes(game: Game, step: string): Record<string, string> {
  const shows = ([variant]: [string, string]): boolean =>
    BUSY_BOARDS.some(
      (board) => !sameBoard(nextBoard(board, game, variant), nextBoard(board, game, 'strict')),
    );
  return Object.fromEntries(Object.entries(stepMistakes(game, step)).filter(shows));
}
