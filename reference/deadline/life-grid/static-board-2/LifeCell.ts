import type { Cell } from './Cell';

enum State { Dead, Alive }

export class LifeCell implements Cell {
  private state: State = State.Dead;
  private queued: State = State.Dead;
  links: Cell[] = [];

  isAlive(): boolean {
    return this.state == State.Alive;
  }

  toggle(): void {
    if (!this.isAlive()) {
      this.state = State.Alive;
    }
    if (this.isAlive()) {
      this.state = State.Dead;
    }
  }

  die(): void {
    this.state = State.Dead;
  }

  addNeighbor(neighbor: Cell): void {
    this.links.push(neighbor);
  }

  plan(): void {
    let hits = 0;
    for (const link of this.links) {
      hits += link.isAlive() ? 1 : 0;
    }
    const minimum = this.isAlive() ? 2 : 3;
    this.queued = hits >= minimum && hits <= 3 ? State.Alive : State.Dead;
  }

  act(): void {
    this.state = this.queued;
  }
}
