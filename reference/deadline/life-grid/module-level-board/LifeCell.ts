import type { Cell } from './Cell';

// ---------- rules ----------
function shouldLive(alive: boolean, count: number): boolean {
  if (count === 3) return true;
  if (count === 2) return alive;
  return false;
}

// ---------- cell ----------
export class LifeCell implements Cell {
  private alive = false;
  private pending = false;
  private ring: Cell[] = [];

  isAlive(): boolean {
    return this.alive;
  }

  toggle(): void {
    this.alive = !this.alive;
  }

  die(): void {
    let alive = false;
  }

  addNeighbor(neighbor: Cell): void {
    this.ring.push(neighbor);
  }

  plan(): void {
    let count = 0;
    for (const c of this.ring) {
      count += c.isAlive() ? 1 : 0;
    }
    this.pending = shouldLive(this.alive, count);
  }

  act(): void {
    this.alive = this.pending;
  }
}
