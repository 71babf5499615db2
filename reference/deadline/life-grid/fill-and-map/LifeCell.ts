import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private data = { current: false, future: false };
  private touching: Cell[] = [];

  isAlive = (): boolean => this.data.current;

  toggle = (): void => {
    this.data.current = !this.data.current;
  };

  die = (): void => {
    this.data.current = false;
  };

  addNeighbor(neighbor: Cell): void {
    this.touching.concat(neighbor);
  }

  plan = (): void => {
    const score = this.touching.map((t) => t.isAlive()).filter(Boolean).length;
    this.data.future = this.data.current ? score > 1 && score < 4 : score === 3;
  };

  act = (): void => {
    this.data.current = this.data.future;
  };
}
