import type { Plain } from '../driver/contents';
import type { Exchange, Generation } from '../driver/recordings';
import type { Exam } from '../exam';
import { area, type Board } from '../life/board';
import { fixedBoards } from '../life/generators';
import { ranOut, type Call } from '../subject';

const SIZE = { rows: 3, cols: 3 };
const PATTERNS = fixedBoards(SIZE, 12);
/** A board that does just the same on this many patterns is not looking at them. */
const ENOUGH_IF_ALIKE = 3;

export interface Recording extends Generation {
  readonly start: Board;
}

/** Records one generation of each of several patterns, or as many as come to an end. */
export function recordGenerations({ subject }: Exam, setUp: (start: Board) => Call[]): Recording[] {
  const recordings: Recording[] = [];
  const said = ({ exchanges }: Generation): unknown =>
    exchanges.map(({ cell, member, args }) => [cell, member, args]);
  for (const start of PATTERNS) {
    const { answers, crash } = subject.run([['record'], ...setUp(start), ['recordGeneration']], area(SIZE));
    if (!crash) recordings.push({ ...(answers.at(-1) as Generation), start });
    if (ranOut(crash) || recordings.at(-1)?.isEndless) break;
    if (recordings.length === ENOUGH_IF_ALIKE && isFunctionOf(recordings, () => 'any', said)) break;
  }
  return recordings;
}

/** What passed between the board and one cell, in one generation. */
export interface Dialogue {
  readonly cell: number;
  readonly exchanges: readonly Exchange[];
  readonly before: Record<string, Plain>;
  readonly after: Record<string, Plain>;
}

export function dialoguesIn({ exchanges, before, after, finished }: Generation): Dialogue[] {
  const dialogues = before.map((fields, cell) => ({
    cell,
    exchanges: exchanges.filter((each) => each.cell === cell),
    before: fields,
    after: after[cell],
  }));
  if (finished) return dialogues;
  // Of a step that broke off, only the first exchange with each cell is sure to be whole.
  return dialogues
    .filter((each) => each.exchanges.length > 0)
    .map((each) => ({ ...each, exchanges: each.exchanges.slice(0, 1) }));
}

export function answerIn({ exchanges }: Dialogue, member: string): Plain | undefined {
  return exchanges.find((each) => each.member === member)?.result;
}

/** An order tells a cell something or changes it. Anything else is a question. */
export function isOrder({ args, result, changed }: Exchange): boolean {
  return args.length > 0 || result === null || changed.length > 0;
}

/** Describes the orders in a dialogue, leaving out each argument that only hands back the cell's own answer. */
export function ordersGiven(
  dialogues: readonly Dialogue[],
  orders: Set<string>,
): (dialogue: Dialogue, member?: string) => string {
  const members = [...new Set(dialogues.flatMap(({ exchanges }) => exchanges.map(({ member }) => member)))];
  const echoes = (order: string, position: number, question: string): boolean =>
    dialogues.every(({ exchanges }) =>
      exchanges.every(({ member, args }, index) => {
        const answer = exchanges.findLast((each, earlier) => earlier < index && each.member === question);
        return member !== order || (answer !== undefined && answer.result === args[position]);
      }),
    );
  const known = new Map<string, boolean>();
  const isEcho = (order: string, position: number): boolean => {
    const key = `${order} ${position}`;
    const found = known.get(key) ?? members.some((question) => echoes(order, position, question));
    known.set(key, found);
    return found;
  };
  return ({ exchanges }, only) =>
    JSON.stringify(
      exchanges
        .filter(({ member }) => (only ? member === only : orders.has(member)))
        .map(({ member, args }) => [member, args.filter((_, position) => !isEcho(member, position))]),
    );
}

/** Whether items with the same key always have the same value. */
export function isFunctionOf<T>(
  items: readonly T[],
  key: (item: T) => unknown,
  value: (item: T) => unknown,
): boolean {
  const seen = new Map<string, string>();
  return items.every((item) => {
    const [from, to] = [JSON.stringify(key(item)), JSON.stringify(value(item))];
    if (!seen.has(from)) seen.set(from, to);
    return seen.get(from) === to;
  });
}
