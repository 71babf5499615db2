import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private aliveNow = false;
  private aliveAfter = false;
  private myNeighbors: Cell[] = [];

  isAlive(): boolean {
    return this.aliveNow;
  }

  toggle(): void {
    this.setAlive(!this.isAlive());
  }

  die(): void {
    this.setAlive(false);
  }

  addNeighbor(neighbor: Cell): void {
    this.myNeighbors.push(neighbor);
  }

  plan(): void {
    let howMany = this.countLiving();
    let result = false;
    if (this.isAlive()) {
      let result = howMany === 2 || howMany === 3;
    } else {
      result = howMany === 3;
    }
    this.aliveAfter = result;
  }

  act(): void {
    this.setAlive(this.aliveAfter);
  }

  private setAlive(to: boolean): void {
    this.aliveNow = to;
  }

  private countLiving(): number {
    return this.myNeighbors.filter((each) => each.isAlive()).length;
  }
}
