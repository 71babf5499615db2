// ===========================
//  LifeCell - Assignment 4
// ===========================
import type { Cell } from './Cell';

enum State {
  Dead,
  Alive,
}

export class LifeCell implements Cell {
  // ----- fields -----
  private current: State = State.Dead;
  private following: State = State.Dead;
  readonly surrounding: Cell[] = [];

  // ----- state -----
  isAlive(): boolean {
    return this.current === State.Alive;
  }

  toggle(): void {
    if (this.current === State.Dead) {
      this.current = State.Alive;
    }
  }

  die(): void {
    this.current = State.Dead;
  }

  // ----- game -----
  addNeighbor(neighbor: Cell): void {
    this.surrounding.push(neighbor);
  }

  plan(): void {
    let counter = 0;
    for (const s of this.surrounding) {
      if (!s.isAlive()) continue;
      counter++;
    }
    this.following = State.Dead;
    if (counter === 3 || (counter === 2 && this.isAlive())) {
      this.following = State.Alive;
    }
  }

  act(): void {
    this.current = this.following;
  }
}
