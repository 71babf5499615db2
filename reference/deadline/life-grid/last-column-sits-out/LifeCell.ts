import type { Cell } from './Cell';

const MIN_TO_SURVIVE = 2;
const MAX_TO_SURVIVE = 3;
const TO_BE_BORN = 3;

/** One cell of the game. */
export class LifeCell implements Cell {
  private present = false;
  private planned = false;
  private readonly neighbours: Cell[] = [];

  /** @returns whether the cell lives */
  public isAlive(): boolean {
    return this.present;
  }

  /** Switches the state. */
  public toggle(): void {
    this.present = !this.present;
  }

  /** Kills the cell. */
  public die(): void {
    this.present = false;
  }

  /** @param neighbor the cell to remember */
  public addNeighbor(neighbor: Cell): void {
    this.neighbours.push(neighbor);
  }

  /** Applies the rules. */
  public plan(): void {
    const { length } = this.neighbours.filter((each) => each.isAlive());
    this.planned = this.present
      ? length >= MIN_TO_SURVIVE && length <= MAX_TO_SURVIVE
      : length === TO_BE_BORN;
  }

  /** Moves on. */
  public act(): void {
    this.present = this.planned;
  }
}
