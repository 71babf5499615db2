import { type Structure, structureOf } from '../../../../spec/cells/structure';
import { area, type Board, boardOf, cellsOf, placed, type Size } from '../../../../spec/life/board';
import type { Module } from '../../../judge/compile/program';
import { isObject } from '../../../judge/inspect/contents';
import { inspect } from '../../../judge/inspect/program';
import { faultOf } from '../../../judge/sandbox/guest/faults';
import { supplyGlobals } from '../../../judge/sandbox/guest/globals';
import { type Factory, Loader } from '../../../judge/sandbox/guest/loader';
import { Printout } from '../../../judge/sandbox/guest/printing';
import { usedUndefined } from '../../../judge/verdict';
import { Player } from '../../guest/player';
import { CELL, type ViewerFault, type WorkerAnswer, type WorkerCommand } from '../protocol';
import { boardCalls } from './board-calls';
import { gridCalls } from './grid-calls';
import type { ViewerCalls } from './viewer-calls';

export interface WorkerModule extends Pick<Module, 'file' | 'imports'> {
  readonly factory: Factory;
}

const MOST_CELL_FAULTS = 255;

/** The student's board, and the commands that the page gives it. It uses the grader's own loader. */
export class Session {
  private readonly loader: Loader;
  private readonly printout = new Printout();
  private player: Player;
  private readonly viewerCalls: ViewerCalls;
  private size: Size = { rows: 0, cols: 0 };
  private map?: { cells: unknown[]; numbers: Map<unknown, number>; structure: Structure };

  constructor(
    private readonly isGrid: boolean,
    modules: readonly WorkerModule[],
    private readonly turns: Uint32Array,
  ) {
    this.loader = new Loader(turns, this.printout);
    this.player = new Player(this.loader, isGrid);
    this.viewerCalls = isGrid ? gridCalls : boardCalls;
    this.loader.configure({ forgivesExports: true });
    inspect(this.loader);
    supplyGlobals(this.printout);
    for (const { file, factory, imports } of modules) this.loader.define(file, factory, imports);
  }

  perform(command: WorkerCommand): WorkerAnswer {
    this.printout.reset(command.kind !== 'neighbours');
    this.turns.fill(0);
    this.loader.takeMiss();
    let fault: ViewerFault | undefined;
    try {
      if (command.kind === 'neighbours') return { neighbours: this.neighboursOf(command.row, command.col) };
      if (command.kind !== 'replay') this.change(command);
      else {
        const reading = this.replay(command);
        if (reading) return { ...this.cellsIn(reading), output: this.printout.toString() };
      }
    } catch (thrown) {
      fault = this.faultIn(command.kind, thrown);
    }
    try {
      return { fault, ...(this.player.board ? this.look() : {}), output: this.printout.toString() };
    } catch (thrown) {
      return { fault: fault ?? this.faultIn('read', thrown), output: this.printout.toString() };
    }
  }

  /** Makes a failure's calls from the first on, and gives what the last one read. */
  private replay({ size, calls, endsInRead }: Extract<WorkerCommand, { kind: 'replay' }>): Board | undefined {
    this.restart(size);
    const answers = calls.map((call) => this.player.perform(call));
    return endsInRead ? (answers.at(-1) as Board) : undefined;
  }

  private faultIn(operation: string, thrown: unknown): ViewerFault {
    return { ...faultOf(thrown, this.loader), loop: undefined, operation };
  }

  private cellsIn(board: Board): WorkerAnswer {
    const { rows, cols } = this.size;
    return {
      cells: Uint8Array.from(cellsOf(placed(board, this.size)), Number),
      isOtherShape: board.length !== rows || board.some(({ length }) => length !== cols),
    };
  }

  private restart(size: Size): void {
    [this.size, this.map] = [size, undefined];
    this.player = new Player(this.loader, this.isGrid);
    this.loader.unload();
  }

  private change(command: Exclude<WorkerCommand, { kind: 'replay' }>): void {
    this.map = undefined;
    if (command.kind === 'step') return void this.player.perform(['step']);
    if (command.kind !== 'load') return void this.player.perform(['toggle', command.row, command.col]);
    const { size, cells } = command;
    this.restart(size);
    this.viewerCalls.load(
      this.player,
      boardOf(size, (row, col) => cells[row * size.cols + col] === CELL.alive),
    );
  }

  private look(): WorkerAnswer {
    const { rows, cols } = this.size;
    const isAlive = this.viewerCalls.read(this.player, this.size);
    const cells = new Uint8Array(rows * cols);
    const faults = new Map<string, ViewerFault>();
    let faultOfCell: Uint8Array | undefined;
    for (let row = 0, index = 0; row < rows; row++) {
      for (let col = 0; col < cols; col++, index++) {
        try {
          this.loader.takeMiss();
          cells[index] = isAlive(row, col) ? CELL.alive : CELL.dead;
        } catch (thrown) {
          const fault = this.faultIn('read', thrown);
          const key = `${fault.stack}${fault.miss?.index}`;
          if (!faults.has(key) && faults.size < MOST_CELL_FAULTS) faults.set(key, fault);
          cells[index] = fault.miss ? CELL.offArray : usedUndefined(fault) ? CELL.unset : CELL.threw;
          faultOfCell ??= new Uint8Array(area(this.size));
          faultOfCell[index] = Math.max(0, [...faults.keys()].indexOf(key));
        }
      }
    }
    return { cells, faultOfCell, cellFaults: [...faults.values()] };
  }

  private neighboursOf(row: number, col: number): number[] | undefined {
    if (!this.map) {
      const cells = this.viewerCalls.cells(this.player, this.size).flat();
      this.map = {
        cells,
        numbers: new Map(cells.map((cell, index) => [cell, index])),
        structure: structureOf(this.player.board, this.player.Cell),
      };
    }
    const { cells, numbers, structure } = this.map;
    const cell = cells[row * this.size.cols + col];
    return isObject(cell)
      ? structure.links(cell).neighbours.map((each) => numbers.get(each) ?? -1)
      : undefined;
  }
}
