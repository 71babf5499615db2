import { contentsOf, plain, plainFields, type Plain } from './contents';
import type { DriverState } from './driver-state';
import { isObject } from './realm';
import { currentStack, recorderOf } from './recorder';

/** What the board did with its cells during one generation. */
export interface StepLog {
  readonly calls: readonly CellCall[];
  readonly cellCount: number;
  readonly madeCells: boolean;
  readonly finished: boolean;
  readonly isEndless: boolean;
}

/** One use of a cell by the board: a call, or a read or write of a field. */
export interface CellCall {
  /** The cell's number in the order made. A static method counts as one of the cell that was used last. */
  readonly cell: number;
  readonly member: string;
  readonly args: readonly Plain[];
  readonly result: Plain;
  /** The cell's fields that it changed. */
  readonly changed: readonly string[];
  /** The other cells that the cell used meanwhile, and how many of them answered `true`. */
  readonly consulted: readonly number[];
  readonly consultedAlive: number;
  readonly threw: boolean;
  /** Whether the board made it in a method that a cell had called. */
  readonly forCell: boolean;
  readonly stack: string;
}

export const A_FUNCTION = 'a function';
const MOST_CALLS_A_CELL = 80;

/** Steps a board that was made while recording. Of a step that goes wrong, it logs as much as it can. */
export function recordStep(driver: DriverState): StepLog {
  const recorder = recorderOf(driver);
  const cells = [...recorder.cells];
  const fields = (cell: object | null): Record<string, Plain> =>
    cell ? recorder.unrecorded(() => plainFields(driver, cell)) : {};
  const calls: CellCall[] = [];
  const isEndless = (): boolean => calls.length > cells.length * MOST_CALLS_A_CELL;
  /** For the call under way: each cell that has been used, and whether it answered `true`. */
  let used = new Map<object | null, boolean>();
  recorder.includeFields();
  recorder.listener = ({ cell, member, args, nested, forCell }, proceed) => {
    if (nested) {
      const answer = proceed();
      used.set(cell, answer === true || used.get(cell) === true);
      return answer;
    }
    if (isEndless()) throw new Error('The step does not end.');
    const [earlier, outer, given] = [fields(cell), used, args.map((arg) => summary(driver, arg))];
    used = new Map();
    let result: unknown;
    let threw = false;
    try {
      result = proceed();
    } catch {
      // A fault inside a cell is another criterion's. What matters here is what the board does next.
      threw = true;
    }
    const later = fields(cell);
    const others = [...used].filter(([other]) => other !== null && other !== cell);
    used = outer;
    calls.push({
      cell: cell ? cells.indexOf(cell) : (calls.at(-1)?.cell ?? -1),
      member,
      args: given,
      result: summary(driver, result),
      changed: Object.keys(later).filter((name) => later[name] !== earlier[name]),
      consulted: others.map(([other]) => cells.indexOf(other as object)),
      consultedAlive: others.filter(([, alive]) => alive).length,
      threw,
      forCell,
      stack: currentStack(),
    });
    return result;
  };
  const finished = recorder.recording(() => driver.operations.step(driver));
  return {
    calls,
    cellCount: cells.length,
    madeCells: recorder.cells.length > cells.length,
    finished,
    isEndless: isEndless(),
  };
}

function summary(driver: DriverState, value: unknown): Plain {
  if (!isObject(value)) return plain(value);
  if (typeof value === 'function') return A_FUNCTION;
  if (driver.isCell(value) || value === driver.board) return 'an object';
  const items = contentsOf(driver, value).map(({ value: item }) => (isObject(item) ? '…' : plain(item)));
  return Array.isArray(value) ? `[${items}]` : `{${items}}`;
}
