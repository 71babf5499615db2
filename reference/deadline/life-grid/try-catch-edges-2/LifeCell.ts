import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private isOn: boolean = false;
  private goingToBeOn: boolean = false;
  private cellsAround: Cell[] = [];

  isAlive(): boolean {
    return this.isOn;
  }

  toggle(): void {
    this.isOn = !this.isOn;
  }

  die(): void {
    let isOn = false;
  }

  addNeighbor(neighbor: Cell): void {
    this.cellsAround.push(neighbor);
  }

  getCount(): number {
    let count = 0;
    for (let i = 0; i < this.cellsAround.length; i++) {
      if (this.cellsAround[i].isAlive()) {
        count++;
      }
    }
    return count;
  }

  plan(): void {
    let count = getCount();
    if (count == 3) {
      this.goingToBeOn = true;
    } else {
      this.goingToBeOn = count == 2 && this.isOn;
    }
  }

  act(): void {
    this.isOn = this.goingToBeOn;
  }
}
