import type { Cell } from './Cell';

export class LifeCell implements Cell {
  // stage 1
  private isOn: boolean = false;
  // stage 4
  private willBeOn: boolean = false;
  private touching: Cell[] = [];

  // stage 1
  isAlive(): boolean {
    return this.isOn;
  }

  // stage 3
  toggle(): void {
    const opposite = !this.isOn;
    this.isOn = opposite;
  }

  die(): void {
    this.isOn =
  }

  // stage 4 (push is like add in Java)
  addNeighbor(neighbor: Cell): void {
    this.touching.push(neighbor);
  }

  plan(): void {
    let aliveCount = 0;
    this.touching.forEach(function (other) {
      if (other.isAlive()) {
        aliveCount += 1;
      }
    });
    const survives = this.isOn && (aliveCount === 2 || aliveCount === 3);
    const born = !this.isOn && aliveCount === 3;
    this.willBeOn = survives || born;
  }

  act(): void {
    this.isOn = this.willBeOn;
  }
}
