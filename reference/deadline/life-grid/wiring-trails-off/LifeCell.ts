import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private aliveNow: boolean = false;
  private aliveLater: boolean = false;
  private nextDoor: Cell[] = [];

  isAlive(): boolean {
    if (this.aliveNow) {
      return true;
    }
    return false;
  }

  toggle(): void {
    this.aliveNow = !this.aliveNow;
  }

  die(): void {
    // TODO ask in lab how this is different from toggle
  }

  addNeighbor(neighbor: Cell): void {
    this.nextDoor.push(neighbor);
  }

  plan(): void {
    let counter = 0;
    for (let person of this.nextDoor) {
      if (person.isAlive()) {
        counter++;
      }
    }
    if (counter == 3) {
      this.aliveLater = true;
    } else if (counter == 2 && this.aliveNow) {
      this.aliveLater = true;
    } else {
      this.aliveLater = false;
    }
  }

  act(): void {
    this.aliveNow = this.aliveLater;
  }
}
