import type { Cell } from './Cell';

enum State {
  Dead,
  Alive,
}

export class LifeCell implements Cell {
  private now: State = State.Dead;
  private later: State = State.Dead;
  private nearby = new Set<Cell>();

  isAlive(): boolean {
    return this.now === State.Alive;
  }

  toggle(): void {
    this.now = this.isAlive() ? State.Dead : State.Alive;
  }

  die(): void {
    this.now = State.Dead;
  }

  addNeighbor(neighbor: Cell): void {
    this.nearby.add(neighbor);
  }

  private countNearby(): number {
    return [...this.nearby].filter((c) => c.isAlive()).length;
  }

  plan(): void {
    const amount = countNearby();
    const stays = this.isAlive() && amount === 2;
    this.later = stays || amount === 3 ? State.Alive : State.Dead;
  }

  act(): void {
    this.now = this.later;
  }
}
