import {
  blank,
  type Board,
  boardOf,
  fromPicture,
  placed,
  type Size,
  sizeOf,
} from '../../../../spec/life/board';
import type { Game } from '../../../../spec/life/game';
import { nameOf, SAMPLES } from '../../../../spec/life/samples';
import { LONGEST_SIDE, PatternError, readPattern } from '../../patterns/pattern';
import { ruleAsText } from '../../rule-text';
import type { Move } from '../protocol';
import { storyOf } from './sample-stories';

/** A board that the page can open, with a line about it. */
export interface Choice {
  readonly board: Board;
  readonly caption: string;
  readonly stopAt?: number;
  readonly notice?: string;
  readonly isPattern?: boolean;
  readonly replay?: readonly Move[];
}

const MARGIN = 10;
const LARGEST_FILE = 8 * 1024 * 1024;

export function sampleChoice(index: number, game: Game): Choice {
  const sample = SAMPLES[index];
  return { board: sample.board, caption: `${nameOf(sample, game)}: ${storyOf(sample, game)}` };
}

/** The smallest board, with a border, on which the R-pentomino runs as it would with no edges. */
export function longRunChoice({ rule }: Game): Choice {
  return {
    board: placed(fromPicture(['.OO', 'OO.', '.O.']), { rows: 527, cols: 503 }, { row: 259, col: 241 }),
    caption:
      ruleAsText(rule) === 'B3/S23'
        ? 'The R-pentomino with room to finish: at generation 1103 it should have 116 cells.'
        : 'The R-pentomino on a very large board.',
    stopAt: 1103,
  };
}

export function blankChoice(side: number): Choice {
  return { board: blank(side, side), caption: 'A blank board. Click a cell to toggle it.' };
}

export function randomChoice(size: Size): Choice {
  return { board: boardOf(size, () => Math.random() < 0.35), caption: 'A board filled at random.' };
}

export function roomierChoice(board: Board): Choice {
  const { rows, cols } = sizeOf(board);
  const [down, across] = [rows, cols].map((side) => Math.min(MARGIN, Math.floor((LONGEST_SIDE - side) / 2)));
  const size = { rows: rows + 2 * down, cols: cols + 2 * across };
  return {
    board: placed(board, size, { row: down, col: across }),
    caption: 'The same pattern, with more room around it.',
  };
}

export async function fileChoice(file: File, game: Game): Promise<Choice> {
  if (file.size > LARGEST_FILE) {
    throw new PatternError(`It is larger than the limit of ${LARGEST_FILE / 2 ** 20} MiB.`);
  }
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = { 255: 'utf-16le', 254: 'utf-16be' }[bytes[0]] ?? 'utf-8';
  const {
    name = file.name,
    board,
    notice,
  } = readPattern(new TextDecoder(encoding).decode(bytes), game, file.name);
  return { board, caption: name, notice, isPattern: true };
}
