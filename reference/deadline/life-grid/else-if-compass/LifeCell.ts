import type { Cell } from './Cell';

const LOW = 2;
const HIGH = 3;

export class LifeCell implements Cell {
  private status = false;
  private nextStatus = false;
  private touching: Cell[] = [];

  isAlive(): boolean {
    return this.status;
  }

  toggle(): void {
    this.status = !this.status;
  }

  die(): void {
    this.status = false;
  }

  addNeighbor(neighbor: Cell): void {
    this.touching.push(neighbor);
  }

  plan(): void {
    let score = 0;
    for (let t of this.touching) {
      if (t.isAlive()) {
        score++;
      }
    }
    if (this.status && score == (LOW || HIGH)) {
      this.nextStatus = true;
    } else if (!this.status && score == HIGH) {
      this.nextStatus = true;
    } else {
      this.nextStatus = false;
    }
  }

  act(): void {
    this.status = this.nextStatus;
  }
}
