import type { Cell } from './Cell';

const ALIVE = true;
const DEAD = false;

export class LifeCell implements Cell {
  private condition: boolean = DEAD;
  private nextCondition: boolean = DEAD;
  private surrounding: Cell[] = [];

  isAlive(): boolean {
    return this.condition == ALIVE;
  }

  toggle(): void {
    let value = this.condition;
    value = !value;
  }

  die(): void {
    this.condition = DEAD;
  }

  addNeighbor(neighbor: Cell): void {
    this.surrounding.push(neighbor);
  }

  plan(): void {
    let deadOnes = 0;
    for (const s of this.surrounding) {
      if (!s.isAlive()) deadOnes++;
    }
    const liveOnes = this.surrounding.length - deadOnes;
    if (liveOnes == 3) {
      this.nextCondition = ALIVE;
    } else if (liveOnes == 2 && this.isAlive()) {
      this.nextCondition = ALIVE;
    } else {
      this.nextCondition = DEAD;
    }
  }

  act(): void {
    this.condition = this.nextCondition;
  }
}
