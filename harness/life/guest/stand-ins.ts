// Runs in the sandbox: classes that the tests get in place of the student's, and that go round some of its calls.
import fc from 'fast-check';
import { structureOf } from '../../../spec/cells/structure';
import {
  blank,
  type Board,
  boardOf,
  isThin,
  liveCells,
  placed,
  type Position,
  positions,
  type Size,
  sizeOf,
  withCell,
} from '../../../spec/life/board';
import { game, livesNext, neighboursOf } from '../../../spec/life/game';
import { type GridOfCells, gridShowing, type PlainCell } from '../../../spec/life/student-classes';
import type { Loader } from '../../judge/sandbox/guest/loader';
import { type Adapter, callsToMake, callToRead, type CellUse, sizeKey } from '../calls';
import type { BoardCall, Substitution } from '../substitution';
import { makeCell, stepCell } from './cell-alone';
import { invoke, Player, withoutStandIns } from './player';
import { PROBES } from './probes';

type Classes = Record<string, unknown>;

/** One of the student's boards or grids, with the calls of a substitution replaced. */
class StandIn {
  readonly player: Player;
  private readonly replaced: readonly BoardCall[];
  private readonly adapter: Adapter;

  constructor(
    loader: Loader,
    private readonly substitution: Substitution,
    private readonly size: Size,
  ) {
    const { isGrid, adapter, sizes, isFresh, replaced = [], replacedOnThin = replaced, cell } = substitution;
    fc.pre(
      (adapter !== undefined || (cell !== undefined && !isGrid)) && (sizes?.includes(sizeKey(size)) ?? true),
    );
    if (isFresh) loader.unload();
    [this.player, this.adapter, this.replaced] = [
      new Player(loader, isGrid),
      adapter as Adapter,
      isThin(size) ? replacedOnThin : replaced,
    ];
    if (substitution.repairsSetState) this.repairSetState();
    if (substitution.stepsCells) this.replaceStepOfCells();
  }

  isReplaced(call: BoardCall): boolean {
    return this.replaced.includes(call);
  }

  make(start: Board): this {
    for (const call of callsToMake(this.adapter, start)) this.player.perform(call);
    return this;
  }

  read(): Board {
    return this.player.perform(callToRead(this.adapter, this.size)) as Board;
  }

  /** Makes a grid whose cells hear nothing of its own wiring, and then get the right neighbours. */
  makeAndWire(construct: () => void): void {
    const prototype = this.player.Cell.prototype as { addNeighbor: unknown };
    const own = prototype.addNeighbor;
    fc.pre(own !== undefined);
    prototype.addNeighbor = (): void => undefined;
    try {
      construct();
    } finally {
      prototype.addNeighbor = own;
    }
    const cells = positions(this.size).map(({ row, col }) => this.player.cellAt(row, col));
    for (const [cell, at] of positions(this.size).entries()) {
      for (const other of neighboursOf(this.size, at, game.edges)) {
        invoke(cells[cell], 'addNeighbor', cells[other]);
      }
    }
  }

  /** Is called before each step. */
  beginStep(): void {
    fc.pre(this.substitution.step !== 'none');
    if (this.substitution.step === 'anew') this.make(placed(this.read(), this.size));
  }

  step(): void {
    const { stepsByNeighbours: layout } = this.substitution;
    if (!layout) return void this.player.perform(['step']);
    const { grid = [], links } = structureOf(this.player.board, this.player.Cell);
    const stored = withoutStandIns(grid, layout.extra) as object[][];
    const cellAt = (row: number, col: number): object =>
      layout.byColumns ? stored[col][row] : stored[row][col];
    const live = new Set(liveCells(this.read()).map(({ row, col }) => cellAt(row, col)));
    const lives = (cell: object): boolean =>
      livesNext(game.rule, live.has(cell), links(cell).neighbours.filter((each) => live.has(each)).length);
    this.make(boardOf(this.size, (row, col) => lives(cellAt(row, col))));
  }

  edit(call: 'toggle' | 'die', at: Position): void {
    if (!this.isReplaced(call)) return void this.player.perform([call, at.row, at.col]);
    const board = placed(this.read(), this.size);
    this.make(withCell(board, at, call === 'toggle' && !board[at.row][at.col]));
  }

  private replaceStepOfCells(): void {
    const { player, adapter } = this;
    // An arrow function in a field cannot be replaced from outside.
    fc.pre(['addNeighbor', 'plan', 'act'].every((name) => name in player.Cell.prototype));
    const [around, planned] = [new Map<object, object[]>(), new Map<object, boolean>()];
    const isAlive = (cell: object): boolean => Boolean(invoke(cell, 'isAlive'));
    Object.assign(player.Cell.prototype as object, {
      addNeighbor(this: object, other: object): void {
        around.set(this, [...(around.get(this) ?? []), other]);
      },
      plan(this: object): void {
        planned.set(this, livesNext(game.rule, isAlive(this), around.get(this)?.filter(isAlive).length ?? 0));
      },
      act(this: object): void {
        player.setAlive(this, planned.get(this) ?? false, adapter.field);
      },
    });
  }

  private repairSetState(): void {
    (this.player.Board.prototype as { setState: unknown }).setState = function (
      this: object,
      state: Board,
    ): void {
      for (const { row, col } of liveCells(state)) invoke(this, 'toggleState', row, col);
    };
  }
}

/** What a new board of the student's makes of a pattern. */
export function theirStep(loader: Loader, substitution: Substitution, start: Board): Board {
  const standIn = new StandIn(loader, substitution, sizeOf(start)).make(start);
  standIn.player.perform(['step']);
  return standIn.read();
}

export function boardStandIns(loader: Loader, substitution: Substitution): Classes {
  const { cell, isInspected } = substitution;
  if (cell) return { LifeBoard: boardOfSeparateCells(new Player(loader, false), cell) };

  class LifeBoard {
    private readonly standIn: StandIn;

    constructor(first: number | Board, rows = 0) {
      const size = typeof first === 'number' ? { rows, cols: first } : sizeOf(first);
      const standIn = (this.standIn = new StandIn(loader, substitution, size));
      if (standIn.isReplaced(typeof first === 'number' ? 'size' : 'state')) {
        standIn.make(typeof first === 'number' ? blank(rows, first) : first);
      } else {
        standIn.player.board = new standIn.player.Board(
          ...(typeof first === 'number' ? [first, rows] : [first]),
        );
      }
      if (isInspected) return withStep(standIn) as LifeBoard;
    }

    nextGeneration(): void {
      this.standIn.beginStep();
      this.standIn.step();
    }

    setState(state: Board): void {
      if (this.standIn.isReplaced('setState')) this.standIn.make(state);
      else invoke(this.standIn.player.board, 'setState', state);
    }

    getState(state: Board): void {
      if (this.standIn.isReplaced('read')) return void state.splice(0, Infinity, ...this.standIn.read());
      invoke(this.standIn.player.board, 'getState', state);
      // A wrong rule may give no value at all, where it lacks a `return`.
      if (substitution.rule) {
        for (const row of state) row.forEach((alive, col) => (row[col] = alive || false));
      }
    }

    toggleState(row: number, col: number): void {
      this.standIn.edit('toggle', { row, col });
    }
  }

  /** The student's own board, which leaves the test out if that makes a step that is left out. */
  function withStep({ player: { board } }: StandIn): object {
    const own = (board as { nextGeneration(): void }).nextGeneration;
    const value = (): void => {
      fc.pre(substitution.step !== 'none');
      try {
        own.call(board);
      } catch {
        fc.pre(false);
      }
    };
    if (substitution.step) Reflect.defineProperty(board, 'nextGeneration', { value, configurable: true });
    return board;
  }
  return { LifeBoard };
}

/** A board whose inner cells are stepped one by one, each as a `Cell` with neighbours of its own. */
function boardOfSeparateCells(player: Player, use: CellUse): unknown {
  return class LifeBoard {
    constructor(private state: Board) {}

    nextGeneration(): void {
      const { state } = this;
      const isInner = (row: number, col: number): boolean =>
        Math.min(row, col, state.length - 1 - row, state[0].length - 1 - col) >= 2;
      const squareAt = (row: number, col: number): Board =>
        state.slice(row - 1, row + 2).map((line) => line.slice(col - 1, col + 2));
      this.state = boardOf(
        sizeOf(state),
        (row, col) => isInner(row, col) && stepCell(player, use, squareAt(row, col)),
      );
    }

    getState(state: Board): void {
      state.splice(0, Infinity, ...this.state);
    }
  };
}

/** Besides the two classes, it gives the spec's own functions that must go round a call too. */
export function gridStandIns(loader: Loader, substitution: Substitution): Classes {
  const { cell: use, replaced = [], isInspected, isFresh } = substitution;
  const standIns = new WeakMap<object, StandIn>();

  /** A cell with no grid. */
  class LifeCell {
    private readonly player = new Player(loader, true);
    private readonly cell: object;
    private readonly neighbours: object[] = [];

    constructor() {
      fc.pre(use !== undefined);
      if (isFresh) loader.unload();
      this.cell = replaced.includes('size') ? makeCell(this.player, use, false) : new this.player.Cell();
    }

    isAlive(): unknown {
      return invoke(this.cell, 'isAlive');
    }

    toggle(): void {
      if (replaced.includes('toggle')) this.player.setAlive(this.cell, !this.isAlive(), use?.field);
      else invoke(this.cell, 'toggle');
    }

    die(): void {
      invoke(this.cell, 'die');
    }

    addNeighbor(other: PlainCell): void {
      const neighbour = use?.hasPlainNeighbours
        ? other
        : makeCell(this.player, use as CellUse, other.isAlive());
      if (use?.around) {
        loader.setField(this.cell, use.around, (this.neighbours.push(neighbour), this.neighbours));
      } else invoke(this.cell, use?.link?.name ?? 'addNeighbor', neighbour);
    }

    plan(): void {
      invoke(this.cell, 'plan');
    }

    act(): void {
      invoke(this.cell, 'act');
    }
  }

  class CellOfGrid {
    constructor(
      private readonly standIn: StandIn,
      private readonly at: Position,
    ) {}

    isAlive(): unknown {
      return invoke(this.standIn.player.cellAt(this.at.row, this.at.col), 'isAlive');
    }

    toggle(): void {
      this.standIn.edit('toggle', this.at);
    }

    die(): void {
      this.standIn.edit('die', this.at);
    }
  }

  class LifeGrid {
    private readonly standIn: StandIn;

    constructor(rows: number, cols: number) {
      const standIn = (this.standIn = new StandIn(loader, substitution, { rows, cols }));
      const construct = (): unknown =>
        standIn.isReplaced('size')
          ? standIn.make(blank(rows, cols))
          : standIn.player.perform(['create', rows, cols]);
      if (substitution.wires) standIn.makeAndWire(construct);
      else construct();
      const made = isInspected ? standIn.player.board : this;
      standIns.set(made, standIn);
      return made as LifeGrid;
    }

    cellAt(row: number, col: number): CellOfGrid {
      return new CellOfGrid(this.standIn, { row, col });
    }

    plan(): void {
      this.standIn.beginStep();
      this.standIn.player.perform(['plan']);
    }

    act(): void {
      this.standIn.player.perform(['act']);
    }
  }

  return {
    LifeGrid,
    ...(!isInspected && { LifeCell }),
    gridShowing(Grid: new (rows: number, cols: number) => GridOfCells, pattern: Board): object {
      if (!replaced.includes('toggle')) return gridShowing(Grid, pattern);
      const grid = new Grid(pattern.length, pattern[0].length);
      standIns.get(grid)?.player.perform(['fill', pattern, substitution.adapter?.field]);
      return grid;
    },
    neighboursToldOf(_: unknown, size: Size): number[][] {
      const { player } = new StandIn(loader, substitution, size);
      return PROBES.told(player, substitution.adapter as Adapter, size, use?.link?.name);
    },
  };
}
