import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private populated = false;
  private populatedNextTurn = false;
  private readonly neighbours: Cell[] = [];

  isAlive(): boolean {
    return this.populated;
  }

  toggle(): void {
    this.populated = !this.isAlive();
  }

  die(): void {
    this.populated = false;
  }

  addNeighbor(neighbour: Cell): void {
    this.neighbours.push(neighbour);
  }

  plan(): void {
    const count = this.countNeighbours();
    this.populatedNextTurn = this.populated ? this.shouldSurvive(count) : this.shouldBeBorn(count);
  }

  act(): void {
    this.populated = this.populatedNextTurn;
  }

  private countNeighbours(): number {
    let count = 0;
    for (const neighbour of this.neighbours) {
      count += neighbour.isAlive() ? 1 : 0;
    }
    return count;
  }

  private shouldSurvive(count: number): boolean {
    return count >= 2 || count <= 3;
  }

  private shouldBeBorn(count: number): boolean {
    return count === 3;
  }
}
