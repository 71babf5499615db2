// Runs in the sandbox: the advisor's questions about how a program is put together. Each answer is plain data.
import { neighboursToldOf } from '../../../spec/cells/construction';
import { type CellCall, watchedSteps } from '../../../spec/cells/steps';
import { type Links, type Plain, plainFieldsOf, structureOf } from '../../../spec/cells/structure';
import { blank, type Board, type Size } from '../../../spec/life/board';
import { PlainCell } from '../../../spec/life/student-classes';
import { contentsOf, fieldsOf, isObject, sharedVariables } from '../../judge/inspect/contents';
import { isInstance } from '../../judge/inspect/members';
import type { SharedVariable } from '../../judge/inspect/program';
import { watch, type WatchedCall } from '../../judge/inspect/watch';
import { valueOf } from '../../judge/sandbox/guest/values';
import {
  type Adapter,
  type Call,
  callsToMake,
  callToConstruct,
  type CellUse,
  type StateField,
} from '../calls';
import { stepCell } from './cell-alone';
import { invoke, type Player } from './player';

/** How a board is put together. Cells are known by their place in `cells`. */
export interface ObjectGraph {
  /** The board's two-dimensional array of cells, as it is stored, if it has one. */
  readonly grid?: readonly (readonly (number | null)[])[];
  readonly cells: readonly (Omit<Links, 'neighbours'> & {
    readonly fields: Readonly<Record<string, Plain>>;
    readonly neighbours: readonly number[];
    /** If that was asked for: the numbers of the statements that gave it its neighbours. */
    readonly wiredBy?: readonly number[];
  })[];
}

function cellsByCellAt(player: Player, size: Size): object[][] {
  return blank(size.rows, size.cols).map((line, row) => line.map((_, col) => player.cellAt(row, col)));
}

/** Of a grid, the cells are those that `cellAt` gives, however they are stored. */
function graphOf(player: Player, size: Size, wiredBy?: ReadonlyMap<object, number[]>): ObjectGraph {
  const structure = structureOf(player.board, player.Cell);
  const grid = player.isGrid ? cellsByCellAt(player, size) : structure.grid;
  // A cell that `cellAt` gives only once is not one of the grid's.
  const again = new Set<unknown>(player.isGrid ? cellsByCellAt(player, size).flat() : []);
  const cells = player.isGrid
    ? [...new Set(grid?.flat())].filter(isObject).filter((cell) => again.has(cell))
    : structure.cells;
  const numbers = new Map<unknown, number>(cells.map((cell, index) => [cell, index]));
  return {
    grid: grid && Array.from(grid, (row) => Array.from(row, (cell) => numbers.get(cell) ?? null)),
    cells: cells.map((cell) => {
      const { neighbours, ...links } = structure.links(cell);
      // A stand-in from outside the board has no number.
      return {
        ...links,
        fields: plainFieldsOf(cell),
        wiredBy: wiredBy?.get(cell),
        neighbours: neighbours.map((each) => numbers.get(each) ?? -1),
      };
    }),
  };
}

export const PROBES = {
  graph: (player: Player, size: Size): ObjectGraph => graphOf(player, size),

  /** The graph after a constructor, with the statements that ran on the way to giving each cell its neighbours. */
  wiringStatements(player: Player, call: Call, size: Size): ObjectGraph {
    const ran = new Map<object, number[]>();
    const onCall = ({ target, args }: WatchedCall): void => {
      if (args.length > 0) {
        ran.set(target, [...(ran.get(target) ?? []), ...player.loader.trace.everRun()]);
      }
    };
    watch(player.Cell, { onCall }).callsDuring(() => player.perform(call));
    return graphOf(player, size, ran);
  },

  /** How far a constructor gets, and whether it gives a cell something as a neighbour that is no object. */
  construction(player: Player, call: Call): { cellCount: number; hasWired: boolean; givesNonCell: boolean } {
    const watched = watch(player.Cell);
    const calls = watched.callsDuring(() => valueOf(() => player.perform(call)));
    return {
      cellCount: watched.made.length,
      hasWired: calls.some(({ args }) => args.some(isObject)),
      givesNonCell: calls.some(({ member, args }) => member === 'addNeighbor' && !isObject(args[0])),
    };
  },

  told: (player: Player, adapter: Adapter, size: Size, method?: string): number[][] =>
    neighboursToldOf(
      player.Cell,
      size,
      () => (
        player.perform(callToConstruct(adapter, size)),
        { cellAt: (row, col) => player.cellAt(row, col) }
      ),
      method,
    ),

  /** What the board asks of its cells in one step, as far as that gets. */
  stepCalls(player: Player, adapter: Adapter, start: Board): readonly CellCall[] {
    const make = (): object => (
      callsToMake(adapter, start).forEach((call) => player.perform(call)),
      player.board
    );
    return watchedSteps(player.Cell, make, () => valueOf(() => player.perform(['step'])), [start])[0].calls;
  },

  /** How many times `getState` asks a cell something. */
  cellsAskedByGetState(player: Player, adapter: Adapter, start: Board): number {
    const watched = watch(player.Cell, { fields: true });
    for (const call of callsToMake(adapter, start)) player.perform(call);
    return watched
      .callsDuring(() => player.perform(['getStateOver', start]))
      .filter(({ args }) => args.length === 0).length;
  },

  /** Gives a field of every cell the other of the two values that it takes. */
  invertField({ board, Cell, loader }: Player, name: string): void {
    const { cells } = structureOf(board, Cell);
    const values = cells.map((cell) => plainFieldsOf(cell)[name]);
    // Where every cell has the same value in this field, the other value may be seen in another.
    const seen = [...values, ...cells.flatMap((cell) => Object.values(plainFieldsOf(cell)))];
    cells.forEach((cell, index) => {
      const own = values[index];
      const other =
        typeof own === 'boolean' ? !own : seen.find((each) => each !== own && typeof each === typeof own);
      if (other !== undefined) loader.setField(cell, name, other);
    });
  },

  /** The names of the module variables and static fields: all, and those of the cell's that could hold a state, or that hold cells. */
  shared(player: Player): { all: string[]; states: [name: string, type: string][]; cells: string[] } {
    // Asking for the classes loads their files.
    const [Cell] = [player.Cell, player.Board];
    const all = sharedVariables();
    const own = all.filter(({ file }) => file.startsWith(`${Cell.name}.`));
    const namesOf = (some: SharedVariable[]): string[] => some.map(({ name }) => name);
    return {
      all: namesOf(all),
      states: own.filter(({ value }) => !isObject(value)).map(({ name, value }) => [name, typeof value]),
      cells: namesOf(
        own.filter(({ value }) => contentsOf(value).some((entry) => isInstance(entry.value, Cell))),
      ),
    };
  },

  stepCells: (player: Player, use: CellUse, squares: readonly Board[], generations: number): boolean[] =>
    squares.map((square) => stepCell(player, use, square, generations)),

  /** What a new `LifeCell` answers, and what it answers after each of some calls. */
  answersOfCell({ Cell }: Player, ...methods: string[]): boolean[] {
    const cell = new Cell();
    return ['isAlive', ...methods].map((method) => (invoke(cell, method), Boolean(invoke(cell, 'isAlive'))));
  },

  /** Finds the field that `isAlive` answers from, by trying each with the values that a state takes. */
  stateField(player: Player): StateField | null {
    const born = new player.Cell();
    const holders = [
      { within: undefined, holder: born as unknown },
      ...Object.entries(fieldsOf(born)).map(([within, holder]) => ({ within, holder })),
    ];
    const fresh = holders.flatMap(({ within, holder }) =>
      isObject(holder)
        ? Object.entries(plainFieldsOf(holder)).map(([name, dead]) => ({ within, holder, name, dead }))
        : [],
    );
    // A cell that cannot be born yet still leaves the usual values to try.
    valueOf(() => {
      for (let count = 0; count < 3; count++) invoke(born, 'addNeighbor', new PlainCell(true));
      for (const method of ['plan', 'act']) invoke(born, method);
    });
    const fields = fresh.flatMap(({ holder, ...field }) =>
      [true, 1, plainFieldsOf(holder)[field.name]].map((alive) => ({ ...field, alive })),
    );
    const works = (field: StateField): boolean => {
      const cell = new player.Cell();
      return (
        !invoke(cell, 'isAlive') && (player.setAlive(cell, true, field), Boolean(invoke(cell, 'isAlive')))
      );
    };
    return fields.find(works) ?? null;
  },
};
