import {
  contains,
  indexOf,
  onBorder,
  type Position,
  positionOf,
  positions,
  type Size,
} from '../../../../spec/life/board';
import { type Edges, neighboursOf } from '../../../../spec/life/game';
import type { Explanation } from '../../../judge/verdict';
import { allOf, plural, sentences } from '../../../words';
import { cellName, sizeName } from '../../board-words';
import type { Wiring } from '../infer/inference';

/** A cell, and one that it wrongly counts or wrongly leaves out. */
interface Link {
  readonly cell: Position;
  readonly other: Position;
}

/** A cell may count other neighbours than it holds, and hold others than it is told of. The words say which was seen. */
const VERBS = {
  counted: {
    has: 'counts',
    have: 'count',
    lacks: 'leaves out',
    haveNone: 'behave as though they had no neighbours',
    hasNone: 'behaves as though it had no neighbours',
    ifLacking: 'Is the cell given them all? If it is, does it go through them all when it counts?',
  },
  held: {
    has: 'holds',
    have: 'hold',
    lacks: 'lacks',
    haveNone: 'hold no neighbours',
    hasNone: 'holds no neighbours',
    ifLacking: 'Is the cell given them all? If it is, does it keep them all?',
  },
  told: {
    has: 'is told of',
    have: 'are told of',
    lacks: 'is left without',
    haveNone: 'are told of no neighbours',
    hasNone: 'is told of no neighbours',
    ifLacking: 'Follow the code that picks the neighbours of that cell.',
  },
};
type Seen = keyof typeof VERBS;

interface Faults {
  readonly verbs: (typeof VERBS)[Seen];
  readonly size: Size;
  readonly edges: Edges;
  /** Cells that never change, or count nothing. */
  readonly idle: Position[];
  /** Those of them that never change. */
  readonly frozen: Position[];
  readonly missing: Link[];
  readonly doubled: Link[];
  readonly extra: Link[];
}

const COUNTS_HINTS: Readonly<Record<Edges, string>> = {
  bounded: 'A cell has 8 neighbours inside the board, 5 on an edge and 3 in a corner.',
  wrap: 'Every cell has 8 neighbours, since each edge joins the opposite one.',
};

/** Names every mistake that a wiring shows, the likeliest cause first. */
export function explainWiring(size: Size, edges: Edges, wiring: Wiring, seen: Seen): Explanation | undefined {
  if (wiring.includes(undefined)) return undefined;
  if (
    wiring.length > 1 &&
    wiring.every((each) => typeof each === 'object' && each.length > 0 && String(each) === String(wiring[0]))
  ) {
    return {
      message: 'All your cells have the very same neighbours.',
      hint: 'Does each cell get a list of its own?',
    };
  }
  const faults = faultsIn(size, edges, wiring, seen);
  const border = ignoredBorder(faults);
  const named = [
    border,
    edges === 'bounded' && wrapping(faults),
    selfCounting(faults),
    doubling(faults),
    !border && (unjoined(faults) ?? missing(faults)),
  ].filter((mistake): mistake is Mistake => Boolean(mistake));
  if (named.length === 0) return unrelatedCell(faults);
  return {
    diagnosis: named[0].diagnosis,
    otherDiagnoses: named.slice(1).map(({ diagnosis }) => diagnosis),
    message: withSizeOnce(size, sentences(...named.map(({ message }) => message))),
    hint: sentences(named[0].hint, !named[0].isOfStep && COUNTS_HINTS[edges]),
  };
}

interface Mistake {
  readonly diagnosis: string;
  readonly message: string;
  readonly hint: string;
  /** Set if it lies in the step, so that the number of a cell's neighbours is beside the point. */
  readonly isOfStep?: boolean;
}

/** Begins a sentence that holds for this size of board. */
function onThisSize(size: Size): string {
  return `On a board of ${sizeName(size)}, the`;
}

function withSizeOnce(size: Size, message: string): string {
  const [before, ...after] = message.split(onThisSize(size));
  return after.length > 0 ? before + onThisSize(size) + after.join('The') : message;
}

function faultsIn(size: Size, edges: Edges, wiring: Wiring, seen: Seen): Faults {
  const faults: Faults = {
    verbs: VERBS[seen],
    size,
    edges,
    idle: [],
    frozen: [],
    missing: [],
    doubled: [],
    extra: [],
  };
  wiring.forEach((counted, index) => {
    const cell = positionOf(size, index);
    const right = neighboursOf(size, cell, edges);
    if (counted === 'frozen') faults.frozen.push(cell);
    if (counted === 'frozen' || !counted) return void faults.idle.push(cell);
    if (counted.length === 0 && right.length > 0) faults.idle.push(cell);
    for (const each of new Set([...right, ...counted])) {
      const link = { cell, other: positionOf(size, each) };
      const times = counted.filter((source) => source === each).length;
      if (!right.includes(each)) faults.extra.push(link);
      else if (times !== 1) (times === 0 ? faults.missing : faults.doubled).push(link);
    }
  });
  return faults;
}

function same(a: Position, b: Position): boolean {
  return a.row === b.row && a.col === b.col;
}

function whatIdleCellsDo({ idle, frozen, verbs }: Faults): string {
  const doings = [frozen.length > 0 && 'never change', frozen.length < idle.length && verbs.haveNone];
  return doings.filter(Boolean).join(', or ');
}

function ignoredBorder(faults: Faults): Mistake | undefined {
  const { size, edges, idle, missing, verbs } = faults;
  if (idle.length === size.rows * size.cols || idle.some((at) => !onBorder(size, at))) return undefined;
  const sides: [string, (at: Position) => boolean][] = [
    ['top row', ({ row }) => row === 0],
    ['bottom row', ({ row }) => row === size.rows - 1],
    ['left column', ({ col }) => col === 0],
    ['right column', ({ col }) => col === size.cols - 1],
  ];
  const isIdle = (at: Position): boolean => idle.some((each) => same(each, at));
  const neverCountedBy =
    (isAsked: (cell: Position) => boolean) =>
    (at: Position): boolean => {
      const around = neighboursOf(size, at, edges).map((each) => positionOf(size, each));
      const ignores = (cell: Position): boolean =>
        missing.some((link) => same(link.cell, cell) && same(link.other, at));
      return around.some(isAsked) && around.filter(isAsked).every(ignores);
    };
  const whole = (test: (at: Position) => boolean): string[] =>
    sides.filter(([, isOn]) => positions(size).filter(isOn).every(test)).map(([name]) => name);
  // A direction that is left out everywhere also hides one side, but that is no fault of the border's.
  const hidesInnerCells = missing.some(({ cell, other }) => !isIdle(cell) && !onBorder(size, other));
  const offsetOf = ({ cell, other }: Link): string => String([other.row - cell.row, other.col - cell.col]);
  const lackedInside = new Set(missing.filter(({ cell }) => !onBorder(size, cell)).map(offsetOf));
  // Likewise, a side has no neighbours at all if every cell lacks those in the directions that it has.
  const lacksMore = (at: Position): boolean =>
    faults.frozen.some((each) => same(each, at)) ||
    missing.some((link) => same(link.cell, at) && !lackedInside.has(offsetOf(link)));
  const stuck = whole((at) => isIdle(at) && lacksMore(at));
  const unseen = hidesInnerCells ? [] : whole(neverCountedBy((cell) => !onBorder(size, cell)));
  const isByAll = String(whole(neverCountedBy(() => true))) === String(unseen);
  const said = [
    ...(stuck.length > 0
      ? [`${onThisSize(size)} cells of the ${allOf(stuck)} ${whatIdleCellsDo(faults)}.`]
      : []),
    ...(unseen.length > 0
      ? [`${isByAll ? 'No cell' : 'No cell further in'} ${verbs.has} the cells of the ${allOf(unseen)}.`]
      : []),
  ];
  if (said.length === 0) return undefined;
  const isOfStep = unseen.length === 0 && faults.frozen.length === idle.length;
  return {
    diagnosis: 'border-ignored',
    message: said.join(' '),
    isOfStep,
    hint: isOfStep
      ? 'Does a step reach every cell? Check where its loops begin, and where they end.'
      : 'The cells on the border take part like all others. Do your loops and conditions leave some out?',
  };
}

function wrapping({ size, extra, verbs }: Faults): Mistake | undefined {
  const joins = (axis: 'row' | 'col', last: number): Link[] =>
    extra.filter(({ cell, other }) => last > 1 && Math.abs(cell[axis] - other[axis]) === last);
  const [down, across] = [joins('row', size.rows - 1), joins('col', size.cols - 1)];
  const pairs = [
    ...(down.length > 0 ? ['the top row and the bottom row'] : []),
    ...(across.length > 0 ? ['the left column and the right column'] : []),
  ];
  if (pairs.length === 0 || extra.some(({ cell, other }) => !same(cell, other) && !onBorder(size, cell))) {
    return undefined;
  }
  return {
    diagnosis: 'wraps-around',
    message: `Your board wraps around: some cells ${verbs.have} others across the edge, between ${pairs.join(', and between ')}.`,
    hint: 'Nothing lies beyond the edge.',
  };
}

/** On a board that should wrap around: all that is left out lies across an edge. */
function unjoined({ missing: links, verbs }: Faults): Mistake | undefined {
  const crosses =
    (axis: 'row' | 'col') =>
    ({ cell, other }: Link): boolean =>
      Math.abs(cell[axis] - other[axis]) > 1;
  if (links.length === 0 || !links.every((link) => crosses('row')(link) || crosses('col')(link))) {
    return undefined;
  }
  const isStraight = (axis: 'row' | 'col', other: 'row' | 'col'): boolean =>
    links.some((link) => crosses(axis)(link) && !crosses(other)(link));
  const pairs = [
    ...(isStraight('row', 'col') ? ['the top row and the bottom row'] : []),
    ...(isStraight('col', 'row') ? ['the left column and the right column'] : []),
  ];
  return {
    diagnosis: 'missing-neighbours',
    message: `Your board does not wrap around: a cell ${verbs.lacks} its neighbours across the edge, between ${pairs.join(', and between ') || 'opposite corners'}.`,
    hint: 'What lies beyond an edge is the opposite edge, on all four sides.',
  };
}

function selfCounting({ size, extra, verbs }: Faults): Mistake | undefined {
  const cells = extra.filter(({ cell, other }) => same(cell, other));
  if (cells.length === 0) return undefined;
  const areAll = cells.length >= size.rows * size.cols;
  const who = areAll ? 'Each cell' : `${onThisSize(size)} ${cellName(cells[0].cell)}`;
  return {
    diagnosis: 'counts-self',
    message: `${who} ${verbs.has} itself as one of its own neighbours.${!areAll && cells.length > 1 ? ' So do others.' : ''}`,
    hint: sentences(
      'Follow one cell: how does it get into its own list?',
      areAll && 'If you go over a 3 by 3 square, that includes the cell itself.',
    ),
  };
}

function doubling(faults: Faults): Mistake | undefined {
  if (faults.doubled.length === 0) return undefined;
  return {
    diagnosis: 'duplicate-neighbours',
    message: describeLinks(
      faults,
      faults.doubled,
      (who, whom) => `${who} ${faults.verbs.has} ${whom} more than once.`,
    ),
    hint: 'Follow one cell: how does the same neighbour get into its list a second time?',
  };
}

function missing(faults: Faults): Mistake | undefined {
  if (faults.missing.length === 0) return undefined;
  return {
    diagnosis: 'missing-neighbours',
    message: describeLinks(faults, faults.missing, (who, whom) => `${who} ${faults.verbs.lacks} ${whom}.`),
    hint: faults.verbs.ifLacking,
  };
}

function unrelatedCell(faults: Faults): Explanation | undefined {
  const { size, extra, idle, frozen, edges, verbs } = faults;
  if (idle.length > 0) {
    return {
      message: `${placeName(faults, idle[0])} ${frozen[0] === idle[0] ? 'never changes' : verbs.hasNone}.`,
      hint: COUNTS_HINTS[edges],
    };
  }
  if (extra.length === 0) return undefined;
  const { cell, other } = extra[0];
  return {
    message: `${onThisSize(size)} ${cellName(cell)} ${verbs.has} the ${cellName(other)}, which does not touch it.`,
    hint: COUNTS_HINTS[edges],
  };
}

const DIRECTION_NAMES = [
  'top left',
  'top',
  'top right',
  'left',
  '',
  'right',
  'bottom left',
  'bottom',
  'bottom right',
];

/** Speaks of every cell if the same directions are wrong everywhere, and otherwise of the first that is wrong. */
function describeLinks(faults: Faults, links: Link[], say: (who: string, whom: string) => string): string {
  const { size, edges } = faults;
  // A step across an edge looks like a long one the other way.
  const step = (from: number, to: number): number =>
    (Math.abs(to - from) > 1 ? Math.sign(from - to) : to - from) + 1;
  const direction = ({ cell, other }: Link): number =>
    step(cell.row, other.row) * 3 + step(cell.col, other.col);
  const directionsOf = (some: Link[]): number[] => [...new Set(some.map(direction))].sort((a, b) => a - b);
  const possible = (each: number): number =>
    positions(size).filter(
      ({ row, col }) =>
        edges === 'wrap' ||
        contains(size, { row: row + Math.floor(each / 3) - 1, col: col + (each % 3) - 1 }),
    ).length;
  const everywhere = directionsOf(links).reduce((sum, each) => sum + possible(each), 0) === links.length;
  // A cell that seems to leave out all its neighbours may count one, since it then does the same. Another is the safer example.
  const linksOf = (at: Position): Link[] => links.filter(({ cell }) => same(cell, at));
  const example =
    links.find(({ cell }) => linksOf(cell).length < neighboursOf(size, cell, edges).length) ?? links[0];
  const first = linksOf(example.cell);
  const directions = directionsOf(everywhere ? links : first);
  const names =
    directions.join() === '0,2,6,8' ? 'diagonal' : allOf(directions.map((each) => DIRECTION_NAMES[each]));
  const whom =
    directions.length === 8
      ? 'all of its neighbours'
      : `its ${names} ${plural(directions.length, 'neighbour')}`;
  const cells = new Set(links.map(({ cell }) => indexOf(size, cell))).size;
  if (everywhere) return say('Each cell', whom);
  const sentence = say(placeName(faults, example.cell), whom);
  return cells === 1 ? sentence : `${sentence} Other cells have the same kind of fault.`;
}

/** A corner is the same on every size of board, and so also on the small one that the student is shown. */
function placeName({ size }: Faults, at: Position): string {
  const [side, end] = [
    { [size.rows - 1]: 'bottom', 0: 'top' }[at.row],
    { [size.cols - 1]: 'right', 0: 'left' }[at.col],
  ];
  return side && end && size.rows === size.cols
    ? `The cell in the ${side} ${end} corner`
    : `${onThisSize(size)} ${cellName(at)}`;
}
