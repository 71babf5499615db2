import { EMAIL, type GradebookLayout, indexes, under } from './layout';
import { moodle } from './moodle';

function nameIn(header: readonly string[], cells: readonly string[]): string {
  return [...under(header, cells, /^first ?name$/i), ...under(header, cells, /^last ?name$/i)].join(' ');
}

const canvas: GradebookLayout = {
  lms: 'canvas',
  isHeader: (cells) =>
    indexes(cells, /^(student|lastname)$/i).length > 0 && indexes(cells, /^id$/i).length > 0,
  columns: (header) =>
    indexes(header, /\(\d+\)$/).filter(
      (index) => !/(Current|Final) (Score|Points|Grade)/.test(header[index]),
    ),
  person: (header) => (cells) => {
    const [key] = under(header, cells, /^id$/i);
    const name = under(header, cells, /^(student|firstname|lastname)$/i).join(' ');
    const [section] = under(header, cells, /^section$/i);
    return key
      ? { key, name, section, ids: under(header, cells, /^(id|sis (user|login) id|integration id)$/i) }
      : undefined;
  },
  maximum(_header, column, rows) {
    const row = rows.find(({ cells }) => cells.some((cell) => /^points possible$/i.test(cell)));
    return () => row?.cells[column];
  },
};

const brightspace: GradebookLayout = {
  lms: 'brightspace',
  isHeader: (cells) =>
    indexes(cells, /^(orgdefinedid|username)$/i).length > 0 &&
    indexes(cells, /points grade|^end-of-line/i).length > 0,
  columns: (header) => indexes(header, /points grade( *<.*>)?$/i),
  person: (header) => (cells) => {
    const ids = [
      ...under(header, cells, /^(orgdefinedid|username)$/i),
      ...under(header, cells, EMAIL),
    ].filter((id) => id !== '#');
    return ids.length > 0
      ? { ids, name: nameIn(header, cells), section: under(header, cells, /^sections?$/i)[0] }
      : undefined;
  },
  maximum: (header, column) => () => /MaxPoints: ?([\d.,]+)/i.exec(header[column])?.[1],
};

/** In any language, a whole download begins with the last name, the first name and the username. */
function usernameColumn(header: readonly string[]): number {
  return indexes(header, /^username$/i)[0] ?? (indexes(header, /\[.*\] ?\|\d+$/)[0] >= 4 ? 2 : -1);
}

const blackboard: GradebookLayout = {
  lms: 'blackboard',
  isHeader: (cells) => usernameColumn(cells) >= 0 && indexes(cells, /\|\d+$/).length > 0,
  // Totals are worked out by Blackboard, and say "up to".
  columns: (header) =>
    indexes(header, /\|\d+$/).filter(
      (index) =>
        !/^(weighted )?total( ponderado)? \[|: (up to|hasta|bis zu|jusqu'à|até|tot) /i.test(header[index]),
    ),
  person: (header) => (cells) => {
    const key = cells[usernameColumn(header)];
    if (!key) return undefined;
    if (indexes(header, /^username$/i).length === 0) {
      return { key, ids: [key, cells[3]].filter(Boolean), name: `${cells[1]} ${cells[0]}` };
    }
    return {
      key,
      ids: under(header, cells, /^(username|student id)$/i),
      name: nameIn(header, cells),
      section: under(header, cells, /^(section|child course id)$/i)[0],
    };
  },
  maximum: (header, column) => () => /\[[^\]:]*: ?([\d.,]+)/.exec(header[column])?.[1],
};

/** Moodle's header is the least distinctive, so it is tried last. */
export const LAYOUTS: readonly GradebookLayout[] = [canvas, brightspace, blackboard, moodle];
