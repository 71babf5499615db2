import { type Board, boardOf, type Position } from '../../../spec/life/board';
import { CONWAY, type Game } from '../../../spec/life/game';

export interface Pattern {
  readonly name?: string;
  readonly board: Board;
  /** What was odd about the file, and how it was read. */
  readonly notice?: string;
}

/** The text is not a pattern that can be played. The message says why. */
export class PatternError extends Error {}

/** The most rows or columns on a board that is made from a file, or shown in the viewer. */
export const LONGEST_SIDE = 1000;

interface NumberedLine {
  readonly text: string;
  readonly indented: string;
  readonly number: number;
}

/** Reads an `.rle` or a `.cells` file. The name's ending says which, and without one the text does. */
export function readPattern(text: string, game: Game = CONWAY, fileName = ''): Pattern {
  const lines = text
    .replace(/^\uFEFF/, '')
    .replace(/(\r\n|\r|\n)$/, '')
    .split(/\r\n|\r|\n/)
    .map((line, index) => ({ text: line.trim(), indented: line.trimEnd(), number: index + 1 }));
  const first = lines.find((line) => line.text !== '')?.text;
  if (first === undefined) throw new PatternError('The file is empty.');
  if (/^#Life\b/i.test(first)) {
    throw new PatternError('This is a Life 1.05 or 1.06 file. Save the pattern as .rle or .cells.');
  }
  const ending = /\.(rle|cells)(\.txt)?$/i.exec(fileName)?.[1].toLowerCase();
  const looksLike = /^(!|[.O*]+$)/.test(first) ? 'cells' : /^(#|x\s*=)|[$!]/i.test(first) ? 'rle' : undefined;
  const pattern = (looksLike ?? ending) === 'cells' ? readPlaintext(lines) : readRle(lines, game);
  const isMisnamed = ending && looksLike && ending !== looksLike;
  return isMisnamed
    ? {
        ...pattern,
        notice: `The file's name ends in .${ending}, but its text is that of a .${looksLike} file, and it was read as one.`,
      }
    : pattern;
}

function readPlaintext(lines: readonly NumberedLine[]): Pattern {
  const data = lines.filter(({ text }) => !text.startsWith('!'));
  // An indent that every row has is no part of the picture. Any other space is a dead cell.
  const indent = data.reduce(
    (least, { text, indented }) => (text ? Math.min(least, indented.length - text.length) : least),
    Infinity,
  );
  const isSpacedOut =
    data.some(({ text }) => text.includes('. ')) && data.every(({ text }) => /^(\S( |$))*$/.test(text));
  const rows = data.map((line) => {
    const stray = /[^.O*oX ]/u.exec(line.indented.slice(indent));
    if (stray) throw damaged(line, `${JSON.stringify(stray[0])} is neither "." (dead) nor "O" (alive)`);
    return isSpacedOut ? line.text.replaceAll(' ', '') : line.indented.slice(indent);
  });
  const cols = rows.reduce((longest, { length }) => Math.max(longest, length), 0);
  checkSize(rows.length, cols);
  const marks = [...'oX '].filter((mark) => rows.some((row) => row.includes(mark)));
  const readAs = [
    ...marks.map((mark) => (mark === ' ' ? 'a space as a dead cell' : `"${mark}" as a live cell`)),
    ...(isSpacedOut ? ['the spaces between cells as nothing'] : []),
  ];
  return {
    name: labelled(lines, /^!Name:\s*(.+)/),
    board: boardOf({ rows: rows.length, cols }, (row, col) => /[O*oX]/.test(rows[row].charAt(col))),
    notice:
      readAs.length > 0
        ? `A .cells file should have only "." and "O". This one was read with ${readAs.join(', and ')}.`
        : undefined,
  };
}

function readRle(lines: readonly NumberedLine[], game: Game): Pattern {
  const data = lines.filter(({ text }) => text !== '' && !text.startsWith('#'));
  const header = /^x\s*=/i.test(data[0]?.text ?? '') ? data.shift() : undefined;
  const fields = /^x\s*=\s*(\d+)\s*,\s*y\s*=\s*(\d+)\s*(?:,\s*rule\s*=\s*(.*)|,)?$/i.exec(header?.text ?? '');
  if (header && !fields) throw damaged(header, 'the header should read like "x = 3, y = 3, rule = B3/S23"');
  checkRule(fields?.[3] ?? labelled(lines, /^#r\s*(.+)/), game);

  const { live, finished } = readRuns(data);
  let [rows, cols] = [Number(fields?.[2] ?? 0), Number(fields?.[1] ?? 0)];
  // The closing "!" may be left out, but not together with the last rows.
  if (!finished && rows > (live.at(-1)?.row ?? -1) + 1) {
    throw new PatternError(
      `The file is cut short: it ends, with no "!", before the last of its ${rows} rows.`,
    );
  }
  const stated = `${rows} rows and ${cols} columns`;
  for (const { row, col } of live) [rows, cols] = [Math.max(rows, row + 1), Math.max(cols, col + 1)];
  checkSize(rows, cols);
  const isLarger = header && stated !== `${rows} rows and ${cols} columns`;
  const alive = new Set(live.map(({ row, col }) => row * cols + col));
  return {
    name: labelled(lines, /^#N\s*(.+)/),
    board: boardOf({ rows, cols }, (row, col) => alive.has(row * cols + col)),
    notice: isLarger
      ? `The header says ${stated}, but the pattern needs ${rows} and ${cols}. It is shown whole, and may be damaged.`
      : finished
        ? undefined
        : 'The file ends with no "!", so it may have been cut short.',
  };
}

function readRuns(data: readonly NumberedLine[]): { live: Position[]; finished: boolean } {
  const live: Position[] = [];
  let [row, col] = [0, 0];
  // A program that wraps its lines may end one in the middle of a count.
  let carried = '';
  for (const line of data) {
    const text = carried + line.text;
    carried = line === data.at(-1) ? '' : (/(?<!\d)\d{1,9}$/.exec(text)?.[0] ?? '');
    for (const [item, digits, mark] of text
      .slice(0, text.length - carried.length)
      .matchAll(/(\d+)(.?)|\S/gu)) {
      const [count, letter] = digits ? [Number(digits), mark] : [1, item];
      if (letter === '!') return { live, finished: true };
      if (letter.trim() === '') throw damaged(line, `the count ${digits.slice(0, 9)} has no letter after it`);
      if (letter === '$') [row, col] = [row + count, 0];
      else if ('b.'.includes(letter)) col += count;
      else if ('oAxyz'.includes(letter)) {
        checkSize(row + 1, col + count);
        for (const end = col + count; col < end; col++) live.push({ row, col });
      } else throw damaged(line, `${JSON.stringify(letter)} is not "b" (dead), "o" (alive), "$" or "!"`);
    }
  }
  return { live, finished: false };
}

function checkRule(written: string | undefined, { rule: { birth, survival }, edges }: Game): void {
  if (!written) return;
  const [b, s] = [birth.join(''), survival.join('')];
  const [counts, surface = 'P'] = written.toUpperCase().replace(/\s/g, '').split(':');
  const sorted = counts.replace(/\d+/g, (digits) => [...digits].sort().join(''));
  const spellings = [`B${b}/S${s}`, `B${b}S${s}`, `S${s}/B${b}`, `S${s}B${b}`, `${s}/${b}`];
  if (spellings[0] === 'B3/S23') spellings.push('LIFE', 'CONWAY', "CONWAY'SLIFE");
  if (spellings[0] === 'B36/S23') spellings.push('HIGHLIFE');
  const shown = JSON.stringify(written.slice(0, 40));
  if (!spellings.includes(sorted)) {
    throw new PatternError(`The pattern is for the rule ${shown}, and this game follows ${spellings[0]}.`);
  }
  if (!surface.startsWith('P') && !(surface.startsWith('T') && edges === 'wrap')) {
    throw new PatternError(`The pattern's rule, ${shown}, joins the edges, and this board is bounded.`);
  }
}

function checkSize(rows: number, cols: number): void {
  if (rows === 0 || cols === 0) throw new PatternError('The file holds no cells.');
  if (rows > LONGEST_SIDE || cols > LONGEST_SIDE) {
    throw new PatternError(
      `The pattern needs ${rows} rows and ${cols} columns or more. The limit is ${LONGEST_SIDE} of each.`,
    );
  }
}

function labelled(lines: readonly NumberedLine[], label: RegExp): string | undefined {
  return lines.map(({ text }) => label.exec(text)?.[1]).find(Boolean);
}

function damaged({ number }: NumberedLine, cause: string): PatternError {
  return new PatternError(`The file is damaged on line ${number}: ${cause}.`);
}
