import type { Cell } from './Cell';

export class LifeCell implements Cell {
  // ---------- fields ----------
  private isOn = false;
  private willBeOn = false;
  private beside: Cell[] = [];

  // ---------- simple stuff ----------
  isAlive(): boolean {
    return this.isOn;
  }
  toggle(): void {
    this.isOn = !this.isOn;
  }
  die(): void {
    this.isOn = false;
  }
  addNeighbor(neighbor: Cell): void {
    this.beside.push(neighbor);
  }

  // ---------- the game ----------
  plan(): void {
    let onCount = 0;
    for (const b of this.beside) {
      if (b.isAlive() {
        onCount++;
      }
    }
    this.willBeOn = onCount == 3;
    if (this.isOn && onCount == 2) {
      this.willBeOn = true;
    }
  }
  act(): void {
    this.isOn = this.willBeOn;
  }
}
