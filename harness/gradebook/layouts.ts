import type { Source } from '../intake/downloads/download';
import { numberIn, type Row } from '../intake/sheet';

/** Who a row of a gradebook is. */
export interface Person {
  /** The id that the same LMS puts in its downloads, where it does. */
  readonly key?: string;
  readonly ids: readonly string[];
  readonly name: string;
  readonly group?: string;
}

/** How one LMS lays out its export. */
export interface Layout {
  readonly lms: Source;
  isHeader(cells: readonly string[], below: readonly Row[]): boolean;
  /** The columns that a grade could go in. */
  columns(header: readonly string[]): number[];
  /** Gives nothing for a row that is no student's. */
  person(header: readonly string[], cells: readonly string[]): Person | undefined;
  /** What the column is out of, as it is written. */
  maximum(header: readonly string[], column: number, row: Row, rows: readonly Row[]): string | undefined;
}

function indexes(header: readonly string[], label: RegExp): number[] {
  return [...header.keys()].filter((index) => label.test(header[index]));
}

function under(header: readonly string[], cells: readonly string[], label: RegExp): string[] {
  return indexes(header, label)
    .map((index) => cells[index])
    .filter(Boolean);
}

const NAME_PARTS = /^(first|last) ?name$/i;
const EMAIL = /^e-?mail/i;

const canvas: Layout = {
  lms: 'canvas',
  isHeader: (cells) =>
    indexes(cells, /^(student|lastname)$/i).length > 0 && indexes(cells, /^id$/i).length > 0,
  columns: (header) =>
    indexes(header, /\(\d+\)$/).filter(
      (index) => !/(Current|Final) (Score|Points|Grade)/.test(header[index]),
    ),
  person(header, cells) {
    const [key] = under(header, cells, /^id$/i);
    const name = under(header, cells, /^(student|firstname|lastname)$/i).join(' ');
    return key
      ? { key, name, ids: under(header, cells, /^(id|sis (user|login) id|integration id)$/i) }
      : undefined;
  },
  maximum: (_header, column, _row, rows) =>
    rows.find(({ cells }) => cells.some((cell) => /^points possible$/i.test(cell)))?.cells[column],
};

/** Moodle writes its headers in the teacher's language. Where it is none of these, `--column` names the grade. */
const MOODLE_GRADE =
  /^(grade|bewertung|note|nota|calificación|qualificació|valutazione|cijfer|betyg|karakter|ocena)$/i;
const PARTICIPANT = /^\p{L}[^\d,;\t|]*(\d+)$/u;

const moodle: Layout = {
  lms: 'moodle',
  isHeader: (cells, below) =>
    cells.length >= 3 &&
    (indexes(cells, /^identifier$/i).length > 0 ||
      (indexes(cells, /\(.+\)$/).length > 0 &&
        !/\d/.test(cells[0]) &&
        PARTICIPANT.test(below[0]?.cells[0] ?? ''))),
  columns: (header) => indexes(header, MOODLE_GRADE),
  person(header, cells) {
    const [identifier = cells[0]] = under(header, cells, /^identifier$/i);
    const key = PARTICIPANT.exec(identifier)?.[1];
    const [name = ''] = under(
      header,
      cells,
      /^(full name|vollständiger name|nom complet|nombre completo|nome completo|volledige naam)$/i,
    );
    const [group] = under(header, cells, /^(group|gruppe|groupe|grupo|gruppo|groep)$/i);
    return key
      ? {
          key,
          name,
          group,
          ids: [
            ...under(header, cells, /^(id number|username)$/i),
            ...cells.filter((cell) => /^\S+@\S+$/.test(cell)),
          ],
        }
      : undefined;
  },
  maximum(header, column, { cells }) {
    const [named] = indexes(header, /^(maxim|bestwertung|höchste)|m[aá]xima|massima/i);
    return cells[named ?? (numberIn(cells[column + 1]) === undefined ? -1 : column + 1)];
  },
};

const brightspace: Layout = {
  lms: 'brightspace',
  isHeader: (cells) =>
    indexes(cells, /^(orgdefinedid|username)$/i).length > 0 &&
    indexes(cells, /points grade|^end-of-line/i).length > 0,
  columns: (header) => indexes(header, /points grade( *<.*>)?$/i),
  person(header, cells) {
    const ids = [
      ...under(header, cells, /^(orgdefinedid|username)$/i),
      ...under(header, cells, EMAIL),
    ].filter((id) => id !== '#');
    return ids.length > 0 ? { ids, name: under(header, cells, NAME_PARTS).join(' ') } : undefined;
  },
  maximum: (header, column) => /MaxPoints: ?([\d.,]+)/i.exec(header[column])?.[1],
};

const blackboard: Layout = {
  lms: 'blackboard',
  isHeader: (cells) => indexes(cells, /^username$/i).length > 0 && indexes(cells, /\|\d+$/).length > 0,
  // Totals are worked out by Blackboard, and say "up to".
  columns: (header) =>
    indexes(header, /\|\d+$/).filter((index) => !/^(weighted )?total \[|: up to /i.test(header[index])),
  person(header, cells) {
    const [key] = under(header, cells, /^username$/i);
    return key
      ? {
          key,
          ids: under(header, cells, /^(username|student id)$/i),
          name: under(header, cells, NAME_PARTS).join(' '),
        }
      : undefined;
  },
  maximum: (header, column) => /\[[^\]:]*: ?([\d.,]+)/.exec(header[column])?.[1],
};

/** Moodle's header is the least distinctive, so it is tried last. */
export const LAYOUTS: readonly Layout[] = [canvas, brightspace, blackboard, moodle];
