import type { Plain } from '../driver/contents';
import { A_FUNCTION, type Exchange, type Generation } from '../driver/recorder';
import type { Exam } from '../exam';
import { area, type Board } from '../life/board';
import { fixedBoards } from '../life/generators';
import { ranOut, type Call } from '../subject';
import { blocked, fail, review, type Finding } from '../verdict';
import { outlineOf } from './privacy';

const SIZE = { rows: 3, cols: 3 };
const PATTERNS = fixedBoards(SIZE, 12);
/** A board that does just the same on this many patterns is not looking at them. */
const ENOUGH_IF_ALIKE = 3;

/** What passed between the board and one cell, in one generation. */
interface Dialogue {
  readonly cell: number;
  readonly exchanges: readonly Exchange[];
  readonly before: Record<string, Plain>;
  readonly after: Record<string, Plain>;
}

/** Records one generation of each of several patterns, or as many as come to an end. */
export function recordGenerations({ subject }: Exam, setUp: (start: Board) => Call[]): Generation[] {
  const generations: Generation[] = [];
  for (const start of PATTERNS) {
    const { answers, crash } = subject.run([['record'], ...setUp(start), ['recordGeneration']], area(SIZE));
    if (ranOut(crash)) break;
    if (!crash) generations.push(answers.at(-1) as Generation);
    if (generations.at(-1)?.isEndless || (generations.length === ENOUGH_IF_ALIKE && areAlike(generations))) break;
  }
  return generations;
}

function areAlike(generations: readonly Generation[]): boolean {
  const said = ({ exchanges }: Generation): unknown => exchanges.map(({ cell, member, args }) => [cell, member, args]);
  return isFunctionOf(generations, () => 'any', said);
}

/**
 * A board that leaves the rules to its cells tells each the same things whatever the pattern, or else acts on
 * that cell's own answer. If what it tells a cell varies in any other way, the board is deciding.
 * @param obstacle The criterion to blame if the board does nothing with its cells.
 */
export function expectRulesInCell(exam: Exam, generations: readonly Generation[], obstacle: string): void {
  const { cell, board } = exam.assignment.classes;
  const all = generations.flatMap(({ exchanges }) => exchanges);
  const hint = `${board} should only tell each cell when to decide and when to change. The counting and the rules belong in ${cell}.`;
  const about = (message: string, members: readonly string[]): Finding => {
    const stacks = members.flatMap((member) => all.find((each) => each.member === member && each.stack)?.stack ?? []);
    return { message, hint, places: stacks.flatMap((stack) => exam.subject.locate(stack).slice(0, 1)) };
  };
  if (all.length === 0) {
    // With no step to watch, a board whose code never mentions the rule's numbers cannot be applying it.
    const { birth, survival } = exam.assignment.rule;
    const mentionsRule = outlineOf(exam, 'board')?.comparesWith.some((each) => [...birth, ...survival].includes(each));
    if (exam.lost(obstacle) && !mentionsRule) return;
    blocked(obstacle, about(`${board} works out each generation without its cells.`, []));
  }

  const counting = all.find((each) => each.onBehalf && typeof each.result === 'boolean');
  if (counting) fail(about(`A cell has ${board} look at its neighbours for it.`, [counting.member]));

  const dialogues = generations.flatMap(dialoguesIn);
  const orders = new Set(all.filter(isOrder).map(({ member }) => member));
  const told = ordersGiven(dialogues, orders);
  const varies = (key: (dialogue: Dialogue) => unknown): boolean => !isFunctionOf(dialogues, key, (each) => told(each));
  const varying = [...orders].filter((member) => !isFunctionOf(dialogues, ({ cell: number }) => number, (each) => told(each, member)));

  if (varying.length === 0) {
    const callback = all.find(({ args }) => args.includes(A_FUNCTION));
    if (callback) review(about(`${board} hands its cells a function, which may hold the rules.`, [callback.member]));
    if (generations.some(({ madeCells }) => madeCells)) review(about(`${board} makes new cells in each generation.`, []));
    return;
  }

  const questions = new Set(all.filter(({ member, result }) => !orders.has(member) && typeof result !== 'number').map(({ member }) => member));
  const decisions = new Set(all.filter(({ result, args }) => typeof result === 'boolean' && args.length === 0).map(({ member }) => member));
  const asked = [...new Set([...questions, ...decisions])];
  const answers = ({ cell: number, exchanges }: Dialogue): unknown => [
    number,
    asked.map((member) => exchanges.find((each) => each.member === member)?.result),
  ];
  if (!varies(answers)) {
    if (asked.length > 2) review(about(`${board} puts several answers of a cell together to settle its fate.`, varying));
    return;
  }

  const passesValues = all.some(({ member, args }) => varying.includes(member) && args.length > 0);
  const flags = (fields: Record<string, Plain>): unknown => Object.values(fields).filter((value) => typeof value === 'boolean');
  const settlesIt = isFunctionOf(dialogues, (each) => [flags(each.before), told(each)], ({ after }) => flags(after));
  const relaysCount = all.some((each) => each.cell < 0 && each.args.length > 0) && all.some(({ result }) => typeof result === 'number');
  const finding = about(
    passesValues
      ? `${board} works out a count or a state, and passes it to the cell.`
      : `${board} chooses what to do with each cell from the cells around it.`,
    varying,
  );
  if ((passesValues || settlesIt) && !relaysCount) fail(finding);
  review(finding);
}

function dialoguesIn({ exchanges, before, after, finished }: Generation): Dialogue[] {
  const dialogues = before.map((fields, cell) => ({
    cell,
    exchanges: exchanges.filter((each) => each.cell === cell),
    before: fields,
    after: after[cell],
  }));
  // Of a step that broke off, only the first exchange with each cell is sure to be whole.
  return finished ? dialogues : dialogues.filter((each) => each.exchanges.length > 0).map((each) => ({ ...each, exchanges: each.exchanges.slice(0, 1) }));
}

/** An order tells a cell something or changes it. Anything else is a question. */
function isOrder({ args, result, changed }: Exchange): boolean {
  return args.length > 0 || result === null || changed.length > 0;
}

/** Describes the orders in a dialogue, leaving out each argument that only hands back the cell's own answer. */
function ordersGiven(dialogues: readonly Dialogue[], orders: Set<string>): (dialogue: Dialogue, member?: string) => string {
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
    if (!known.has(key)) known.set(key, members.some((question) => echoes(order, position, question)));
    return known.get(key) as boolean;
  };
  return ({ exchanges }, only) =>
    JSON.stringify(
      exchanges
        .filter(({ member }) => (only ? member === only : orders.has(member)))
        .map(({ member, args }) => [member, args.filter((_, position) => !isEcho(member, position))]),
    );
}

/** Whether items with the same key always have the same value. */
function isFunctionOf<T>(items: readonly T[], key: (item: T) => unknown, value: (item: T) => unknown): boolean {
  const seen = new Map<string, string>();
  return items.every((item) => {
    const [from, to] = [JSON.stringify(key(item)), JSON.stringify(value(item))];
    if (!seen.has(from)) seen.set(from, to);
    return seen.get(from) === to;
  });
}
