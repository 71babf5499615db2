import type { Colors } from 'picocolors/types';
import { type Drawing, legendOf, type Mark, MARKS } from './feedback';

const GAP = 3;

/** Boards side by side, or one under another where there is not the room, and then what their marks mean. */
export function boardLines(drawings: readonly Drawing[], room: number, { bold, red }: Colors): string[] {
  const paint = (mark: Mark): string =>
    mark === 'alive' || mark === 'dead' ? MARKS[mark].sign : bold(red(MARKS[mark].sign));
  const columns = drawings.map(({ caption, rows }) => {
    const width = Math.max(caption.length, ...rows.map(widthOf)) + GAP;
    const lines = rows.map((row) => row.map(paint).join(' ') + ' '.repeat(width - widthOf(row)));
    return { width, lines: [caption.padEnd(width), ...lines] };
  });
  const fits = columns.reduce((sum, { width }) => sum + width, -GAP) <= room;
  const height = Math.max(0, ...columns.map(({ lines }) => lines.length));
  const across = (_: unknown, row: number): string =>
    columns.map(({ width, lines }) => lines[row] ?? ' '.repeat(width)).join('');
  const drawn = fits
    ? Array.from({ length: height }, across)
    : columns.flatMap(({ lines }) => [...lines, '']);
  const legend = legendOf(drawings).map((mark) => `${paint(mark)} is ${MARKS[mark].meaning}`);
  return legend.length > 0 ? [...drawn, '', ...legend] : drawn;
}

function widthOf(row: readonly Mark[]): number {
  return Math.max(row.length * 2 - 1, 0);
}
