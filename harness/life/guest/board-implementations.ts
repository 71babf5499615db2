// Runs in the sandbox: what a student's own tests are run on. The variant is hidden in a closure, so all have one text.
import { blank, type Board, sizeOf } from '../../../spec/life/board';
import { type Game, shortestSide } from '../../../spec/life/game';
import { type Implementation, nextBoard } from '../faulty-steps';

export function boardImplementation(game: Game, variant: Implementation): Record<string, unknown> {
  const isStrict = variant !== 'lenient';
  const copy = (board: Board): boolean[][] => board.map((row) => [...row]);
  const shared = { state: [] as boolean[][] };

  class LifeBoard {
    readonly #own: typeof shared;

    constructor(first: number | boolean[][], h = 0) {
      const [rows, cols] = variant === 'sizes' ? [first, h] : [h, first];
      this.#own = variant === 'shared' ? shared : { state: [] };
      this.#own.state =
        typeof first !== 'number'
          ? variant === 'keeps'
            ? first
            : copy(first)
          : blank(Math.max(rows as number, 0), Math.max(cols as number, 0));
      const size = sizeOf(this.#own.state);
      const isAllowed =
        Math.min(size.rows, size.cols) >= shortestSide(game.edges) &&
        this.#own.state.every(({ length }) => length === size.cols);
      if (isStrict && !isAllowed) throw new RangeError('The handout allows no board of that shape.');
      if (!isStrict) Object.assign(this, { size, toString: () => 'a board' });
    }

    nextGeneration(): void {
      this.#own.state = copy(nextBoard(this.#own.state, game, variant));
    }

    setState(given: boolean[][]): void {
      this.#each(given, (row, r, c) => (row[c] = given[r]?.[c] || (variant === 'never-kills' && row[c])));
    }

    getState(given: boolean[][]): void {
      this.#each(
        given,
        (row, r, c) => given[r] && (row[c] || variant !== 'skips-dead') && (given[r][c] = row[c]),
      );
    }

    toggleState(r: number, c: number): void {
      const [row, col] = variant === 'toggle-swapped' ? [c, r] : [r, c];
      const { state } = this.#own;
      if (state[row]?.[col] !== undefined) state[row][col] = variant === 'toggle-on' || !state[row][col];
      else if (isStrict) throw new RangeError('That place is off the board.');
    }

    #each(given: Board, visit: (row: boolean[], r: number, c: number) => unknown): void {
      const { state } = this.#own;
      if (
        isStrict &&
        (given.length !== state.length || given.some(({ length }) => length !== state[0].length))
      ) {
        throw new RangeError("The array is not of the board's size.");
      }
      state.forEach((row, r) => row.forEach((_, c) => visit(row, r, c)));
    }
  }

  // The handout gives Cell no public signature.
  return { LifeBoard, Cell: function Cell() {} };
}
