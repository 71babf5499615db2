import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import { blank, type Board, picture, placed, type Size, sizeOf } from '../../../spec/life/board';
import type { Game } from '../../../spec/life/game';
import { readNamedFile } from '../../files/named-file';
import { decode } from '../../files/text';
import { InputError } from '../../input-error';
import { sizeName } from '../board-words';
import { LONGEST_SIDE, PatternError, readPattern } from '../patterns/pattern';
import type { Opening } from './protocol';

const USUAL_SIZE = { rows: 20, cols: 20 };

/** Splits `[DIR] [ROWS COLS]`. */
export function folderAndSize(args: readonly string[]): { dir: string; size?: Size } {
  const [dir, ...numbers] = args.length % 2 === 1 ? args : ['.', ...args];
  const isSide = (text: string): boolean =>
    /^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= LONGEST_SIDE;
  if (
    numbers.length > 2 ||
    !numbers.every(isSide) ||
    (args.length === 1 && /^\d+$/.test(dir) && !existsSync(dir))
  ) {
    throw new InputError(
      `Give the rows and the columns as two whole numbers from 1 to ${LONGEST_SIDE}, after the folder if there is one.`,
    );
  }
  return {
    dir,
    size: numbers.length > 0 ? { rows: Number(numbers[0]), cols: Number(numbers[1]) } : undefined,
  };
}

export function blankOpening(size: Size = USUAL_SIZE): Opening {
  return {
    board: picture(blank(size.rows, size.cols)),
    caption: 'Click a cell to toggle it, or choose a sample.',
  };
}

/** A pattern fills the board, unless a size is given, in the middle of which it then goes. */
export function patternOpening(path: string, game: Game, size?: Size): Opening {
  try {
    const {
      name = basename(path),
      board,
      notice,
    } = readPattern(decode(readNamedFile(path, 'pattern')).text, game, path);
    return { board: picture(size ? centred(board, size) : board), caption: name, notice, isPattern: true };
  } catch (error) {
    throw error instanceof PatternError ? new InputError(`Cannot open ${path}. ${error.message}`) : error;
  }
}

function centred(board: Board, size: Size): Board {
  const own = sizeOf(board);
  if (own.rows > size.rows || own.cols > size.cols) {
    throw new PatternError(`It has ${sizeName(own)}, and does not fit on a board of ${sizeName(size)}.`);
  }
  return placed(board, size, {
    row: Math.floor((size.rows - own.rows) / 2),
    col: Math.floor((size.cols - own.cols) / 2),
  });
}
