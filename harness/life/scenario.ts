// Calls to make on a submission, with what those that read a board should see.
import {
  area,
  blank,
  type Board,
  liveCells,
  type Size,
  sizeOf,
  toggled,
  withCell,
} from '../../spec/life/board';
import { type Game, nextGeneration } from '../../spec/life/game';
import type { Call } from './calls';

export interface Scenario {
  readonly lines: readonly Line[];
  /** The size of the largest board. */
  readonly size: Size;
  /** The board to show as the start, if one picture can say it. */
  readonly start?: Board;
}

export interface Line {
  readonly call: Call;
  readonly expected?: Board;
}

export function callsOf({ lines }: Scenario): Call[] {
  return lines.map(({ call }) => call);
}

/** The calls as a student's own test makes them: by the assignment's methods, with nothing to go round a mistake. */
export function plainCallsOf({ lines }: Scenario): Call[] {
  return lines.flatMap(({ call, expected = [] }): Call[] => {
    const [operation, first, second, isSwapped] = call;
    if (operation.startsWith('create') && operation !== 'createFrom') {
      return [isSwapped ? ['create', second, first] : ['create', first, second]];
    }
    if (operation === 'fill') return liveCells(first as Board).map(({ row, col }) => ['toggle', row, col]);
    const { rows, cols } = sizeOf(expected);
    return [operation === 'peek' || operation === 'returned' ? ['getState', rows, cols] : call];
  });
}

/** Gives each call that reads a board what the model has there. */
export function scenarioOf(calls: readonly Call[], game: Game, isGrid: boolean, start?: Board): Scenario {
  const boards: Board[] = [];
  let [slot, given]: [number, Board] = [0, []];
  const lines = calls.map((call): Line => {
    const [operation, first, second, isSwapped] = call as [string, never, never, unknown];
    const at = { row: first, col: second };
    if (operation === 'use') slot = first;
    else if (operation === 'create' || operation === 'createAndFindCells') {
      boards[slot] = isGrid && !isSwapped ? blank(first, second) : blank(second, first);
    } else if (['createFrom', 'setState', 'fill'].includes(operation)) boards[slot] = given = first;
    else if (operation === 'toggle') boards[slot] = toggled(boards[slot], at);
    else if (operation === 'die') boards[slot] = withCell(boards[slot], at, false);
    else if (operation === 'step') boards[slot] = nextGeneration(boards[slot], game);
    else if (operation === 'readGiven') return { call, expected: given };
    else if (READS.includes(operation)) return { call, expected: boards[slot] };
    return { call };
  });
  return {
    lines,
    start,
    size: boards.map(sizeOf).reduce((a, b) => (area(b) > area(a) ? b : a), { rows: 1, cols: 1 }),
  };
}

const READS = ['read', 'getState', 'getStateOver', 'returned', 'peek'];
