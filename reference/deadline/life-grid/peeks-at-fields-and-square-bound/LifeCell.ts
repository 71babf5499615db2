import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private alive = false;
  private fate = false;
  private ring: Cell[] = [];

  isAlive(): boolean {
    return this.alive;
  }

  toggle(): void {
    this.alive = !this.alive;
  }

  die(): void {
    this.alive = false;
  }

  addNeighbor(neighbor: Cell): void {
    this.ring.push(neighbor);
  }

  plan(): void {
    let count = 0;
    for (const n of this.ring) {
      // editor complained until I put "as"
      if ((n as LifeCell).alive) count++;
    }
    this.fate = this.decide(count);
  }

  private decide(count: number): boolean {
    if (count < 2 || count > 3) return false;
    if (count === 3) return true;
    return this.alive;
  }

  act(): void {
    this.alive = this.fate;
  }
}
