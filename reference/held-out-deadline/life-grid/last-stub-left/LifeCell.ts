import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private currentState = false;
  private plannedState = false;
  private surrounding: Cell[] = [];

  isAlive(): boolean {
    return this.currentState;
  }

  toggle(): void {
    this.currentState = true;
  }

  die(): void {
    this.currentState = false;
  }

  addNeighbor(neighbor: Cell): void {
    this.surrounding[this.surrounding.length] = neighbor;
  }

  plan(): void {
    let aliveAround = 0;
    for (const s of this.surrounding) {
      aliveAround += s.isAlive() ? 1 : 0;
    }
    switch (aliveAround) {
      case 2:
        this.plannedState = this.currentState;
        break;
      case 3:
        this.plannedState = true;
        break;
      default:
        this.plannedState = false;
    }
  }

  act(): void {
    this.currentState = this.plannedState;
  }
}
