import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private aliveFlag: boolean = false;
  private planFlag: boolean = false;
  private neighborArray: Cell[];

  isAlive(): boolean {
    return this.aliveFlag;
  }

  toggle(): void {
    this.aliveFlag = this.aliveFlag === false;
  }

  die(): void {}

  addNeighbor(neighbor: Cell): void {
    this.neighborArray.push(neighbor);
  }

  plan(): void {
    let liveOnes: number = 0;
    for (let idx = this.neighborArray.length - 1; idx >= 0; idx--) {
      liveOnes += this.neighborArray[idx].isAlive() ? 1 : 0;
    }
    if (liveOnes === 2) {
      this.planFlag = this.aliveFlag;
      return;
    }
    this.planFlag = liveOnes === 3;
  }

  act(): void {
    this.aliveFlag = this.planFlag;
  }
}
