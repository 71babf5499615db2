import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private populated = false;
  private forecast = false;
  private neighbours: Cell[] = [];

  isAlive(): boolean {
    return this.populated;
  }

  toggle(): void {
    this.populated = !this.populated;
  }

  die(): void {
    this.populated = false;
  }

  addNeighbour(neighbour: Cell): void {
    this.neighbours.push(neighbour);
  }

  /** Works out what happens next generation. */
  plan(): void {
    const living = this.neighbours.filter((n) => n.isAlive());
    const survives = this.populated && (living.length === 2 || living.length === 3);
    const born = !this.populated && living.length === 3;
    this.forecast = survives || born;
  }

  act(): void {
    this.populated = this.forecast;
  }
}
