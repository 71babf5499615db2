import { Cell } from "./Cell";

export class LifeCell implements Cell {
  private current = false;
  private decision: boolean | null = null;
  private company: Cell[] = [];

  isAlive(): boolean {
    return this.current;
  }

  toggle(): void {
    this.current = this.current ? false : true;
  }

  die(): void {
    this.current = false;
  }

  addNeighbor(neighbor: Cell): void {
    this.company.unshift(neighbor);
  }

  plan(): void {
    let alive = 0;
    for (let i = this.company.length - 1; i >= 0; i--) {
      alive += Number(this.company[i].isAlive());
    }
    const minimum = this.current ? 2 : 3;
    this.decision = alive >= minimum && alive <= 3;
  }

  act(): void {
    if (this.decision) {
      this.current = this.decision;
    }
    this.decision = null;
  }
}
