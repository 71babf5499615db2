import type { Cell } from './Cell';

// One square. It keeps a list of its neighbours and looks at them when planning.
export class LifeCell implements Cell {
  private living = false;
  private livingAfterwards = false;
  private neighbours: Cell[] = [];

  isAlive(): boolean {
    return this.living;
  }

  toggle(): void {
    this.living = true;
  }

  die(): void {
    this.living = false;
  }

  addNeighbour(neighbour: Cell): void {
    this.neighbours.push(neighbour);
  }

  plan(): void {
    let tally = 0;
    let i = this.neighbours.length;
    while (i > 0) {
      i--;
      if (this.neighbours[i].isAlive()) {
        tally++;
      }
    }
    const carriesOn = this.living && (tally === 2 || tally === 3);
    const isBorn = !this.living && tally === 3;
    this.livingAfterwards = carriesOn || isBorn;
  }

  act(): void {
    this.living = this.livingAfterwards;
  }
}
