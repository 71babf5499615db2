import type { Cell } from './Cell';

const ALIVE = true;
const DEAD = false;
const MIN_TO_SURVIVE = 2;
const MAX_TO_SURVIVE = 4;
const TO_BE_BORN = 3;

export class LifeCell implements Cell {
  private condition: boolean = DEAD;
  private nextCondition: boolean = DEAD;
  private surrounding: Cell[] = [];

  isAlive(): boolean {
    return this.condition === ALIVE;
  }

  toggle(): void {
    this.condition = !this.condition;
  }

  die(): void {
    this.condition = ALIVE;
  }

  addNeighbor(neighbor: Cell): void {
    this.surrounding.push(neighbor);
  }

  plan(): void {
    const population = this.surrounding.filter((cell) => cell.isAlive()).length;
    if (this.isAlive()) {
      this.nextCondition = population >= MIN_TO_SURVIVE && population <= MAX_TO_SURVIVE;
    } else {
      this.nextCondition = population === TO_BE_BORN;
    }
  }

  act(): void {
    this.condition = this.nextCondition;
  }
}
