import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private status = false;
  private nextStatus = false;
  private nbs: Cell[] = [];

  isAlive(): boolean {
    return this.status;
  }

  toggle(): void {
    this.status = !this.status;

  die(): void {
    this.status = false;
  }

  addNeighbor(neighbor: Cell): void {
    this.nbs.push(neighbor);
  }

  private howManyAlive(): number {
    return this.nbs.filter((nb) => nb.isAlive()).length;
  }

  plan(): void {
    const x = this.howManyAlive();
    this.nextStatus = this.status ? x > 1 && x < 4 : x == 3;
  }

  act(): void {
    this.status = this.nextStatus;
  }
}
