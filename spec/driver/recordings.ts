import type { Bench } from './bench';
import { contentsOf, plain, plainFields, type Plain } from './contents';
import { isObject } from './realm';
import { currentStack, startRecording } from './recorder';

/** The stacks at which a constructor made its cells, and at which it handed them other cells. */
export interface Construction {
  readonly builds: readonly string[];
  readonly wires: readonly string[];
}

export function recordConstruction(bench: Bench, construct: () => void): Construction {
  const recorder = startRecording(bench);
  const wires: string[] = [];
  const holdsCell = (value: unknown, depth = 0): boolean =>
    bench.isCell(value) ||
    (depth < 2 && contentsOf(bench, value).some((entry) => holdsCell(entry.value, depth + 1)));
  recorder.listener = ({ args, nested }, proceed) => {
    if (!nested && args.some((arg) => arg === bench.board || holdsCell(arg))) wires.push(currentStack());
    return proceed();
  };
  construct();
  recorder.listener = undefined;
  return { builds: recorder.births, wires };
}

/** What the board did with its cells during one generation. */
export interface Generation {
  readonly exchanges: readonly Exchange[];
  /** Each cell's plain fields, before and after. */
  readonly before: readonly Record<string, Plain>[];
  readonly after: readonly Record<string, Plain>[];
  readonly madeCells: boolean;
  readonly finished: boolean;
  readonly isEndless: boolean;
}

export interface Exchange {
  /** The cell's number in the order made, or -1 for a static method. */
  readonly cell: number;
  readonly member: string;
  readonly args: readonly Plain[];
  readonly result: Plain;
  /** The cell's fields that it changed. */
  readonly changed: readonly string[];
  readonly threw: boolean;
  readonly onBehalf: boolean;
  /** Where the board first used this member. */
  readonly stack?: string;
}

export const A_FUNCTION = 'a function';
const MOST_EXCHANGES_A_CELL = 80;

/** Steps a board that was made while recording. It hears out as much as it can of a step that goes wrong. */
export function recordGeneration(bench: Bench): Generation {
  const recorder = startRecording(bench);
  const cells = [...recorder.cells];
  const fields = (cell: object | null): Record<string, Plain> =>
    cell ? recorder.quietly(() => plainFields(bench, cell)) : {};
  const summary = (value: unknown): Plain => {
    if (!isObject(value)) return plain(value);
    if (typeof value === 'function') return A_FUNCTION;
    if (bench.isCell(value) || value === bench.board) return 'an object';
    return `[${contentsOf(bench, value).map(({ value: item }) => (isObject(item) ? '…' : plain(item)))}]`;
  };
  const exchanges: Exchange[] = [];
  const isEndless = (): boolean => exchanges.length > cells.length * MOST_EXCHANGES_A_CELL;
  const members = new Set<string>();
  const before = cells.map(fields);
  recorder.deepen();
  recorder.listener = ({ cell, member, args, nested, onBehalf }, proceed) => {
    if (nested) return proceed();
    if (isEndless()) throw new Error('The step does not end.');
    const stack = members.has(member) ? undefined : currentStack();
    members.add(member);
    const earlier = fields(cell);
    const given = args.map(summary);
    let result: unknown;
    let threw = false;
    try {
      result = proceed();
    } catch {
      // A fault inside a cell is another criterion's. What matters here is what the board does next.
      threw = true;
    }
    const later = fields(cell);
    const changed = Object.keys(later).filter((name) => later[name] !== earlier[name]);
    const number = cell ? cells.indexOf(cell) : -1;
    exchanges.push({
      cell: number,
      member,
      args: given,
      result: summary(result),
      changed,
      threw,
      onBehalf,
      stack,
    });
    return result;
  };
  let finished = true;
  try {
    bench.driver.operations.step(bench);
  } catch {
    finished = false;
  }
  recorder.listener = undefined;
  return {
    exchanges,
    before,
    after: cells.map(fields),
    madeCells: recorder.cells.length > cells.length,
    finished,
    isEndless: isEndless(),
  };
}
