import type { Cell } from './Cell';

/**
 * A single organism in the colony.
 */
export class LifeCell implements Cell {
  private isLiving = false;
  private livesOn = false;
  private readonly neighbours: Cell[] = [];

  /** @returns whether the organism is living */
  isAlive(): boolean {
    return this.isLiving;
  }

  /** Reverses the state. */
  toggle(): void {
    this.isLiving = !this.isLiving;
  }

  /** Kills the organism. */
  die(): void {
    this.isLiving = false;
  }

  /** @param neighbour the organism to remember */
  addNeighbour(neighbour: Cell): void {
    this.neighbours.push(neighbour);
  }

  /** Applies the rules of behaviour. */
  plan(): void {
    const tally = this.neighbours.reduce((t, n) => t + Number(n.isAlive()), 0);
    this.livesOn = this.isLiving ? [2, 3].includes(tally) : tally === 3;
  }

  /** Finalises the plan. */
  act(): void {
    this.isLiving = this.livesOn;
  }
}
