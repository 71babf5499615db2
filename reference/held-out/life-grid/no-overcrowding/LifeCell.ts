import type { Cell } from './Cell';

enum State {
  Dead,
  Alive,
}

export class LifeCell implements Cell {
  private state: State;
  private nextState: State;
  private myNeighbors: Cell[];

  constructor() {
    this.state = State.Dead;
    this.nextState = State.Dead;
    this.myNeighbors = [];
  }

  isAlive(): boolean {
    if (this.state == State.Alive) {
      return true;
    } else {
      return false;
    }
  }

  toggle(): void {
    if (this.isAlive()) {
      this.state = State.Dead;
    } else {
      this.state = State.Alive;
    }
  }

  die(): void {
    this.state = State.Dead;
  }

  addNeighbor(neighbor: Cell): void {
    this.myNeighbors.push(neighbor);
  }

  private countAlive(): number {
    let howMany = 0;
    for (let i = 0; i < this.myNeighbors.length; i++) {
      if (this.myNeighbors[i].isAlive() == true) {
        howMany = howMany + 1;
      }
    }
    return howMany;
  }

  plan(): void {
    const howMany = this.countAlive();
    if (this.isAlive()) {
      if (howMany < 2) {
        this.nextState = State.Dead;
      } else {
        this.nextState = State.Alive;
      }
    } else {
      if (howMany == 3) {
        this.nextState = State.Alive;
      } else {
        this.nextState = State.Dead;
      }
    }
  }

  act(): void {
    this.state = this.nextState;
  }
}
