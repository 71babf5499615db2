import type { Cell } from './Cell';

enum State { Dead, Alive }

export class LifeCell implements Cell {
  private state = State.Dead;
  private planned = State.Dead;
  private adjacent: Cell[] = [];

  isAlive(): boolean {
    return this.state === State.Alive;
  }

  toggle(): void {
    this.state = this.isAlive() ? State.Dead : State.Alive;
  }

  die(): void {
    this.toggle();
  }

  addNeighbor(neighbor: Cell): void {
    this.adjacent = [...this.adjacent, neighbor];
  }

  private census(): number {
    let k = 0;
    this.adjacent.forEach((a) => {
      if (a.isAlive()) k++;
    });
    return k;
  }

  plan(): void {
    switch (this.census()) {
      case 2:
        this.planned = this.state;
      case 3:
        this.planned = State.Alive;
        break;
      default:
        this.planned = State.Dead;
    }
  }

  act(): void {
    this.state = this.planned;
  }
}
