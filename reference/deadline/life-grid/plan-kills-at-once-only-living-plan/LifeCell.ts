import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private alive = false;
  private verdict = false;
  private circle: Cell[] = [];

  isAlive(): boolean {
    return this.alive;
  }

  toggle(): void {
    this.alive = !this.alive;
  }

  die(): void {
    this.alive = false;
    this.verdict = false;
  }

  addNeighbor(neighbor: Cell): void {
    this.circle.push(neighbor);
  }

  plan(): void {
    let company = 0;
    for (const member of this.circle) {
      company += member.isAlive() ? 1 : 0;
    }

    if (company < 2 || company > 3) {
      this.die();
    } else if (company === 3) {
      this.verdict = true;
    } else {
      this.verdict = this.alive;
    }
  }

  act(): void {
    this.alive = this.verdict;
  }
}
