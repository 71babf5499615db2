import {
  area,
  type Board,
  boardOf,
  fromPicture,
  indexOf,
  picture,
  type Position,
  positionOf,
  type Size,
  sizeOf,
} from '../../../../spec/life/board';
import { neighboursOf, nextGeneration } from '../../../../spec/life/game';
import { CELL, type Move, type Setup, type WorkerAnswer, type WorkerCommand } from '../protocol';
import type { Bookmark } from './bookmark';
import { Runner } from './runner';

const HISTORY_BYTES = 64 * 1024 * 1024;
const MOST_HISTORY = 2000;

/** The board on show, and how it came to be. All that it shows has come from the student's code. */
export class ShownGame {
  size: Size = { rows: 1, cols: 1 };
  /** The size of the last board that was opened, which may still be waiting for its turn. */
  openedSize = this.size;
  generation = 0;
  /** The worker's answer to the last command that could change the board. */
  shown: WorkerAnswer = {};
  /** The last board that was whole. It is what new code is given, so broken code loses nothing. */
  private kept: Uint8Array = new Uint8Array(1);
  private start = this.kept;
  private history: Uint8Array[] = [];
  /** The board that the one on show was stepped from, unless it has been edited since. */
  private steppedFrom?: Uint8Array;
  private wrong?: number[];
  /** The failure that is being replayed, and how many of its moves have been made. It lasts until another board is opened. */
  replay?: { readonly moves: readonly Move[]; made: number; isOnShow: boolean };
  /** Whether the student's code showed the kept board as it is. If not, what it shows must not replace that. */
  private isFaithful = true;
  private waiting = 0;
  private runner: Runner;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    private setup: Setup,
    private readonly onChange: () => void,
  ) {
    this.runner = new Runner(setup);
  }

  get canGoBack(): boolean {
    return this.history.length > 0 || Boolean(this.replay?.isOnShow && this.replay.made > 1);
  }

  /** Whether the student's code has yet to answer. */
  get isBusy(): boolean {
    return this.waiting > 0;
  }

  get board(): Board {
    return this.boardIn(this.kept);
  }

  get population(): number | undefined {
    return this.shown.cells?.reduce((sum, cell) => sum + (cell === CELL.alive ? 1 : 0), 0);
  }

  /** The cells that cannot be read, and those whose right state depends on one that could not be read before the step. */
  get uncomparedCells(): Set<number> {
    const unreadIn = (cells?: Uint8Array): number[] =>
      cells?.some((cell) => cell > CELL.alive)
        ? [...cells.keys()].filter((index) => cells[index] > CELL.alive)
        : [];
    const around = (index: number): number[] =>
      neighboursOf(this.size, positionOf(this.size, index), this.setup.game.edges);
    return new Set([
      ...unreadIn(this.shown.cells),
      ...unreadIn(this.steppedFrom).flatMap((index) => [index, ...around(index)]),
    ]);
  }

  /** Where the student is, to be opened again after the page has been reloaded. */
  get bookmark(): Bookmark {
    return this.replay?.isOnShow
      ? { movesMade: this.replay.made }
      : {
          start: picture(this.boardIn(this.start.length === this.kept.length ? this.start : this.kept)),
          board: picture(this.board),
          generation: this.generation,
        };
  }

  goTo(bookmark: Bookmark): Promise<void> {
    return this.inTurn(() => {
      if ('movesMade' in bookmark) {
        return this.replayUpTo(Math.min(bookmark.movesMade, this.replay?.moves.length ?? 0));
      }
      this.generation = bookmark.generation;
      return this.load(bytesOf(fromPicture(bookmark.board)));
    });
  }

  goToDifference(): Promise<void> {
    return this.inTurn(() => this.replayToDifference());
  }

  /** The cells at which the last step differs from the right one, if the board came of a step, or of a replayed call. */
  get wrongCells(): number[] | undefined {
    const { cells } = this.shown;
    const expected = this.replay?.isOnShow && this.replay.moves[this.replay.made - 1].expected;
    if (this.wrong || !(expected || this.steppedFrom) || !cells) return this.wrong;
    const unread = this.uncomparedCells;
    const right = bytesOf(
      expected
        ? fromPicture(expected)
        : nextGeneration(this.boardIn(this.steppedFrom as Uint8Array), this.setup.game),
    );
    return (this.wrong = [...right.keys()].filter(
      (index) => !unread.has(index) && cells[index] !== right[index],
    ));
  }

  open(board: Board, moves?: readonly Move[]): Promise<void> {
    this.openedSize = sizeOf(board);
    return this.inTurn(() => {
      this.replay = moves && { moves, made: 0, isOnShow: false };
      this.size = sizeOf(board);
      this.start = bytesOf(board);
      return this.restart();
    });
  }

  reset(): Promise<void> {
    return this.inTurn(() => this.restart());
  }

  useCode(setup: Setup): Promise<void> {
    this.runner.interrupt();
    return this.inTurn(() => {
      this.runner.stop();
      this.setup = setup;
      this.runner = new Runner(setup);
      return this.replay ? this.replayToDifference() : this.load(this.kept);
    });
  }

  /** Steps that are waiting when the code has to be stopped are dropped, since each would hang too. */
  step(): Promise<void> {
    const stops = this.runner.timesStopped;
    return this.inTurn(async () => {
      if (this.runner.timesStopped > stops) return;
      if (this.replay?.isOnShow && this.replay.made < this.replay.moves.length) {
        return this.replayUpTo(this.replay.made + 1);
      }
      await this.loadIfNeeded();
      const [before, onShow] = [this.kept, this.shown.cells];
      if (!(await this.change({ kind: 'step' }))) return;
      this.generation++;
      this.steppedFrom = onShow;
      this.history.push(before);
      if (this.history.length > Math.min(MOST_HISTORY, HISTORY_BYTES / area(this.size))) this.history.shift();
    });
  }

  stepBack(): Promise<void> {
    return this.inTurn(async () => {
      const earlier = this.history.pop();
      if (!earlier) return this.canGoBack ? this.replayUpTo((this.replay?.made ?? 0) - 1) : undefined;
      this.generation--;
      await this.load(earlier);
    });
  }

  toggle(at: Position): Promise<void> {
    return this.inTurn(async () => {
      const drawn = this.kept.with(indexOf(this.size, at), Number(!this.kept[indexOf(this.size, at)]));
      await this.loadIfNeeded();
      await this.change({ kind: 'toggle', ...at });
      // A drawing is kept as it was meant, so that it is there when the code is fixed.
      this.isFaithful = String(this.shown.cells) === String(drawn);
      this.kept = drawn;
      if (this.generation === 0) this.start = drawn;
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
    this.waiting++;
    const done = this.queue.then(work).then(() => {
      this.waiting--;
      this.onChange();
    });
    this.queue = done;
    return done;
  }

  private restart(): Promise<void> {
    [this.generation, this.history] = [0, []];
    return this.replay ? this.replayUpTo(1) : this.load(this.start);
  }

  /** Makes the calls afresh each time, so that looking at the board between them cannot change what they do. */
  private async replayUpTo(count: number): Promise<void> {
    const replay = this.replay as NonNullable<ShownGame['replay']>;
    const { size, expected } = replay.moves[count - 1];
    const calls = replay.moves.slice(0, count).flatMap((move) => move.calls);
    const answer = await this.runner.ask(
      { kind: 'replay', size, calls, endsInRead: expected !== undefined },
      size,
    );
    this.show(answer);
    [this.size, this.history, this.isFaithful] = [size, [], true];
    this.generation = calls.filter(([operation]) => operation === 'step').length;
    this.kept = answer.cells ?? new Uint8Array(area(size));
    Object.assign(replay, { made: count, isOnShow: true });
  }

  private async replayToDifference(): Promise<void> {
    for (let count = 1; count <= (this.replay?.moves.length ?? 0); count++) {
      await this.replayUpTo(count);
      if (this.hasGoneWrong) return;
    }
  }

  get hasGoneWrong(): boolean {
    return Boolean(this.shown.fault ?? (this.shown.isOtherShape || this.wrongCells?.length));
  }

  private async load(cells: Uint8Array): Promise<void> {
    this.kept = cells;
    this.show(await this.runner.ask({ kind: 'load', size: this.size, cells }, this.size));
    this.isFaithful = this.shown.cells?.every((cell, index) => cell === cells[index]) ?? false;
  }

  private async loadIfNeeded(): Promise<void> {
    if (!this.runner.isRunning || !this.shown.cells) await this.load(this.kept);
  }

  /** Says whether the command went through. */
  private async change(command: WorkerCommand): Promise<boolean> {
    if (!this.shown.cells) return false;
    const answer = await this.runner.ask(command, this.size);
    // Code that had to be stopped cannot be asked for its board, so the last one stays on show.
    this.show(answer.cells ? answer : { ...this.shown, ...answer });
    if (answer.fault || !answer.cells) return false;
    if (this.isFaithful && !answer.cellFaults?.length) this.kept = answer.cells;
    return true;
  }

  private show(answer: WorkerAnswer): void {
    [this.shown, this.steppedFrom, this.wrong] = [answer, undefined, undefined];
    if (this.replay) this.replay.isOnShow = false;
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
