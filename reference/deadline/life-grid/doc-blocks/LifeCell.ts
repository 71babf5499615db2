import type { Cell } from './Cell';

/**
 * A single cell in the Game of Life.
 */
export class LifeCell implements Cell {
  private aliveNow: boolean = false;
  private aliveLater: boolean = false;
  protected neighbours: Cell[] = [];

  /**
   * @returns whether the cell is alive
   */
  isAlive(): boolean {
    return this.aliveNow;
  }

  /**
   * Flips the cell.
   */
  toggle(): void {
    this.aliveNow = !this.aliveNow;
  }

  /**
   * Kills the cell.
   */
  die(): void {
    this.toggle();
  }

  /**
   * @param neighbor the cell to remember
   */
  addNeighbor(neighbor: Cell): void {
    this.neighbours.push(neighbor);
  }

  /**
   * Applies the rules.
   */
  plan(): void {
    const livingNeighbours = this.neighbours.filter((cell) => cell.isAlive());
    const survives = this.aliveNow && (livingNeighbours.length === 2 || livingNeighbours.length === 3);
    const isBorn = !this.aliveNow && livingNeighbours.length === 3;
    this.aliveLater = survives || isBorn;
  }

  /**
   * Moves to the next generation.
   */
  act(): void {
    this.aliveNow = this.aliveLater;
  }
}
