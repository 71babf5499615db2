import type { Cell } from './Cell';

function shouldLive(wasAlive: boolean, company: number): boolean {
  if (company === 3) return true;
  return wasAlive && company === 2;
}

export class LifeCell implements Cell {
  private state = { now: false, next: false };
  private company: Cell[] = [];

  isAlive(): boolean {
    return this.state.now;
  }

  toggle(): void {
    this.state.now = true;
  }

  die(): void {
    this.state.now = false;
  }

  addNeighbor(neighbor: Cell): void {
    this.company.push(neighbor);
  }

  plan(): void {
    const flags = this.company.map((c) => c.isAlive());
    this.state.next = shouldLive(this.state.now, flags.filter(Boolean).length);
  }

  act(): void {
    this.state.now = this.state.next;
  }
}
