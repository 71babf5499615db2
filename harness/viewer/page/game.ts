import { area, boardOf, sizeOf, type Board, type Position, type Size } from '../../../spec/life/board';
import { nextGeneration } from '../../../spec/life/game';
import { CELL, type Answer, type Command, type Setup } from '../protocol';
import { Runner } from './runner';

const HISTORY_BYTES = 64 * 1024 * 1024;
const MOST_HISTORY = 2000;

/** The board on show, and how it came to be. All that it shows has come from the student's code. */
export class Game {
  size: Size = { rows: 1, cols: 1 };
  generation = 0;
  /** The worker's answer to the last command that could change the board. */
  shown: Answer = {};
  /** The last board that was whole. It is what new code is given, so broken code loses nothing. */
  private kept: Uint8Array = new Uint8Array(1);
  private start = this.kept;
  private history: Uint8Array[] = [];
  /** The board that the one on show was stepped from, unless it has been edited since. */
  private steppedFrom?: Uint8Array;
  private wrong?: number[];
  private runner: Runner;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    private setup: Setup,
    private readonly onChange: () => void,
  ) {
    this.runner = new Runner(setup);
  }

  get canGoBack(): boolean {
    return this.history.length > 0;
  }

  get board(): Board {
    return this.boardIn(this.kept);
  }

  get population(): number | undefined {
    return this.shown.cells?.reduce((sum, cell) => sum + (cell === CELL.alive ? 1 : 0), 0);
  }

  /** The cells at which the last step differs from the right one, if the board came of a step. */
  get wrongCells(): number[] | undefined {
    const { cells } = this.shown;
    if (this.wrong || !this.steppedFrom || !cells) return this.wrong;
    const right = bytesOf(nextGeneration(this.boardIn(this.steppedFrom), this.setup.game));
    return (this.wrong = [...right.keys()].filter(
      (index) => cells[index] <= CELL.alive && cells[index] !== right[index],
    ));
  }

  open(board: Board): Promise<void> {
    return this.inTurn(() => {
      this.size = sizeOf(board);
      this.start = bytesOf(board);
      return this.restart();
    });
  }

  reset(): Promise<void> {
    return this.inTurn(() => this.restart());
  }

  useCode(setup: Setup): Promise<void> {
    return this.inTurn(() => {
      this.runner.stop();
      this.setup = setup;
      this.runner = new Runner(setup);
      return this.load(this.kept);
    });
  }

  step(): Promise<void> {
    return this.inTurn(async () => {
      const before = this.kept;
      if (!(await this.change({ kind: 'step' }))) return;
      this.generation++;
      this.steppedFrom = before;
      this.history.push(before);
      if (this.history.length > Math.min(MOST_HISTORY, HISTORY_BYTES / area(this.size))) this.history.shift();
    });
  }

  stepBack(): Promise<void> {
    return this.inTurn(async () => {
      const earlier = this.history.pop();
      if (!earlier) return;
      this.generation--;
      await this.load(earlier);
    });
  }

  toggle(at: Position): Promise<void> {
    return this.inTurn(async () => {
      if ((await this.change({ kind: 'toggle', ...at })) && this.generation === 0) this.start = this.kept;
    });
  }

  async neighboursOf(at: Position): Promise<readonly number[] | undefined> {
    const asked = this.queue.then(() =>
      this.runner.isRunning ? this.runner.ask({ kind: 'neighbours', ...at }, this.size) : undefined,
    );
    this.queue = asked;
    return (await asked)?.neighbours;
  }

  private inTurn(work: () => Promise<void>): Promise<void> {
    const done = this.queue.then(work).then(this.onChange);
    this.queue = done;
    return done;
  }

  private restart(): Promise<void> {
    [this.generation, this.history] = [0, []];
    return this.load(this.start);
  }

  private async load(cells: Uint8Array): Promise<void> {
    this.kept = cells;
    this.show(await this.runner.ask({ kind: 'load', size: this.size, cells }, this.size));
  }

  /** Says whether the command went through. */
  private async change(command: Command): Promise<boolean> {
    if (!this.runner.isRunning || !this.shown.cells) await this.load(this.kept);
    if (!this.shown.cells) return false;
    const answer = await this.runner.ask(command, this.size);
    // Code that had to be stopped cannot be asked for its board, so the last one stays on show.
    this.show(answer.cells ? answer : { ...this.shown, ...answer });
    if (answer.fault || !answer.cells) return false;
    this.kept = answer.cells;
    return true;
  }

  private show(answer: Answer): void {
    [this.shown, this.steppedFrom, this.wrong] = [answer, undefined, undefined];
  }

  private boardIn(cells: Uint8Array): Board {
    return boardOf(this.size, (row, col) => cells[row * this.size.cols + col] === CELL.alive);
  }
}

function bytesOf(board: Board): Uint8Array {
  const { cols } = sizeOf(board);
  const cells = new Uint8Array(board.length * cols);
  board.forEach((line, row) => line.forEach((alive, col) => (cells[row * cols + col] = Number(alive))));
  return cells;
}
