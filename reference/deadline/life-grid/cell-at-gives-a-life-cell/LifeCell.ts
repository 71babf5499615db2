import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private occupied = false;
  private occupiedNext = false;
  private neighbours: Cell[] = [];

  // Reports whether this cell is presently alive.
  isAlive(): boolean {
    return this.occupied;
  }

  // Reverses the present state.
  toggle(): void {
    this.occupied = !this.occupied;
  }

  // Kills the cell regardless.
  die(): void {
    this.occupied = false;
  }

  // Records a neighbour.
  addNeighbour(neighbour: Cell): void {
    this.neighbours.push(neighbour);
  }

  // Applies the rules, but does not yet change anything.
  plan(): void {
    const tally = this.neighbours.filter((each) => each.isAlive()).length;
    const survives = this.occupied && (tally === 2 || tally === 3);
    const isBorn = !this.occupied && tally === 3;
    this.occupiedNext = survives || isBorn;
  }

  // Carries out the plan.
  act(): void {
    this.occupied = this.occupiedNext;
  }
}
