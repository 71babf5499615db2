import type { Cell } from './Cell';

enum State {
  Dead,
  Alive,
}

export class LifeCell implements Cell {
  private state: State = State.Dead;
  private future: State = State.Dead;
  private ring: Cell[] = [];

  isAlive(): boolean {
    return this.state === State.Alive;
  }

  toggle(): void {
    this.state = this.isAlive() ? State.Dead : State.Alive;
  }

  die(): void {
    this.state = State.Dead;
  }

  addNeighbor(neighbor: Cell): void {
    this.ring.push(neighbor);
  }

  plan(): void {
    const population = this.ring.filter(c => c.isAlive()).length;
    this.future = this.state;
    if (this.isAlive())
      if (population < 2 || population > 3)
        this.future = State.Dead;
    else
      if (population === 3)
        this.future = State.Alive;
  }

  act(): void {
    this.state = this.future;
  }
}
