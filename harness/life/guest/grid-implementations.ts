// Runs in the sandbox: what a student's own tests are run on. The variant is hidden in a closure, so all have one text.
import { type Board, boardOf, positions, type Size } from '../../../spec/life/board';
import { type Game, shortestSide } from '../../../spec/life/game';
import { type Implementation, nextCells, nextState } from '../faulty-steps';

interface State {
  alive: boolean;
  next?: boolean;
  counted: number;
  readonly told: { isAlive(): boolean }[];
  /** A cell of a grid is told of no neighbours: the grid works out its next state. */
  onGrid?: () => boolean;
}

export function gridImplementation(game: Game, variant: Implementation): Record<string, unknown> {
  const isStrict = variant !== 'lenient';
  const states = new WeakMap<object, State>();
  const stateOf = (cell: object): State => states.get(cell) as State;
  const planned = (state: State, next: boolean): void =>
    void Object.assign(state, variant === 'plan-acts' ? { next, alive: next } : { next });
  const edited = (state: State, alive: boolean): void =>
    void Object.assign(state, isStrict ? { alive } : { alive, next: alive });

  class LifeCell {
    constructor() {
      states.set(this, { alive: false, next: isStrict ? undefined : false, counted: 0, told: [] });
      if (!isStrict) Object.assign(this, { toString: () => 'a cell' });
    }
    isAlive(): boolean {
      return stateOf(this).alive;
    }
    toggle(): void {
      edited(stateOf(this), variant === 'toggle-on' || !stateOf(this).alive);
    }
    die(): void {
      edited(stateOf(this), variant === 'die-flips' && !stateOf(this).alive);
    }
    addNeighbor(neighbor: LifeCell): void {
      const { told } = stateOf(this);
      if (isStrict && told.length === 8) throw new RangeError('No cell has more than 8 neighbours.');
      told.push(neighbor);
    }
    plan(): void {
      const state = stateOf(this);
      state.counted =
        (variant === 'plan-adds' ? state.counted : 0) + state.told.filter((each) => each.isAlive()).length;
      planned(state, state.onGrid?.() ?? nextState(game, variant, state.alive, state.counted));
    }
    act(): void {
      const state = stateOf(this);
      Object.assign(state, { alive: state.next ?? (isStrict && state.alive), next: undefined, counted: 0 });
    }
  }

  const shared = { size: { rows: 0, cols: 0 }, cells: [] as LifeCell[], plans: 0 };

  class LifeGrid {
    readonly #own: typeof shared;

    constructor(rows: number, cols: number) {
      const size: Size = variant === 'sizes' ? { rows: cols, cols: rows } : { rows, cols };
      if (isStrict && !(Math.min(rows, cols) >= shortestSide(game.edges))) {
        throw new RangeError('The handout allows no grid of that shape.');
      }
      const made = positions(size).map(() => new LifeCell());
      made.forEach(
        (cell, index) => (stateOf(cell).onGrid = () => nextCells(this.#board(), game, variant)[index]),
      );
      const cells = variant === 'one-row' ? made.map((_, index) => made[index % size.cols]) : made;
      this.#own = Object.assign(variant === 'shared' ? shared : {}, { size, cells, plans: 0 });
    }
    cellAt(row: number, col: number): LifeCell | undefined {
      const { size, cells } = this.#own;
      if (row >= 0 && row < size.rows && col >= 0 && col < size.cols) return cells[row * size.cols + col];
      if (isStrict) throw new RangeError('That place is off the grid.');
      return undefined;
    }
    plan(): void {
      const times = variant === 'plan-adds' ? ++this.#own.plans : 1;
      const next = nextCells(this.#board(), game, variant === 'plan-acts' ? 'in-place' : variant, times);
      this.#own.cells.forEach((cell, index) => planned(stateOf(cell), next[index]));
    }
    act(): void {
      this.#own.plans = 0;
      for (const cell of new Set(this.#own.cells)) cell.act();
    }
    #board(): Board {
      const { size, cells } = this.#own;
      return boardOf(size, (row, col) => stateOf(cells[row * size.cols + col]).alive);
    }
  }

  return { LifeCell, LifeGrid };
}
