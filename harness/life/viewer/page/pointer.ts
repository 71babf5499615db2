import { contains, indexOf, type Position } from '../../../../spec/life/board';
import { counted, sentences } from '../../../words';
import { cellName } from '../../board-words';
import { CELL } from '../protocol';
import { element, make } from './dom';
import type { ShownGame } from './game';
import { describe, troubleOf } from './troubles';

const STATES: Readonly<Record<number, string>> = {
  [CELL.dead]: 'is dead',
  [CELL.alive]: 'is alive',
  [CELL.offArray]: 'is yellow (!): asking for it ran off an array',
  [CELL.unset]: 'is red (?): asking for it met a null, or something that was never set',
  [CELL.threw]: 'is grey (…): asking for it threw an error',
};

const INVITATION =
  'Point at a cell to see the neighbours that your code gave it. On the board, the arrow keys point and Space toggles.';

/** The cell that the mouse or the arrow keys point at, and what the student's code says of it. */
export class Mouse {
  at?: Position;
  neighbours: readonly number[] = [];
  private isLooking = false;
  private isStale = false;

  constructor(
    private readonly game: ShownGame,
    private readonly onChange: () => void,
  ) {}

  moveTo(at: Position | undefined): void {
    if (at?.row === this.at?.row && at?.col === this.at?.col) return;
    [this.at, this.neighbours] = [at, []];
    this.onChange();
    void this.refresh();
  }

  moveBy(down: number, across: number): void {
    const to = this.at ? { row: this.at.row + down, col: this.at.col + across } : { row: 0, col: 0 };
    if (contains(this.game.size, to)) this.moveTo(to);
  }

  /** Asks about one cell at a time, however fast the mouse moves. */
  async refresh(): Promise<void> {
    this.isStale = true;
    if (this.isLooking) return;
    this.isLooking = true;
    while (this.isStale) {
      this.isStale = false;
      const told = await this.look();
      if (!this.isStale) element('pointed').replaceChildren(...told);
    }
    this.isLooking = false;
    this.onChange();
  }

  private async look(): Promise<HTMLElement[]> {
    const { at, game } = this;
    if (!at || !contains(game.size, at) || !game.shown.cells) return [make('p', INVITATION)];
    const { cells, cellFaults = [], faultOfCell = [] } = game.shown;
    const index = indexOf(game.size, at);
    const state = `The ${cellName(at)} ${STATES[cells[index]]}.`;
    if (cells[index] > CELL.alive) {
      return [make('p', state), ...describe(await troubleOf(cellFaults[faultOfCell[index]]))];
    }

    const neighbours = await game.neighboursOf(at);
    if (this.at === at) this.neighbours = neighbours ?? [];
    if (!neighbours) return [make('p', `${state} Its neighbours cannot be seen.`)];
    return [make('p', `${state} ${describeNeighbours(index, neighbours)}`)];
  }
}

/** Right work may fill its unused slots with the cell itself, so those are told apart from the neighbours. */
function describeNeighbours(cell: number, held: readonly number[]): string {
  const real = held.filter((each) => each >= 0 && each !== cell);
  const [own, standIns] = [
    held.filter((each) => each === cell).length,
    held.filter((each) => each < 0).length,
  ];
  return sentences(
    `It has ${counted(real.length, 'neighbour')}.`,
    own > 0 && `It also holds itself, in ${counted(own, 'place')}.`,
    new Set(real).size < real.length && 'Some are there more than once.',
    standIns > 0 && `It also has ${counted(standIns, 'stand-in')} from outside the board.`,
  );
}
