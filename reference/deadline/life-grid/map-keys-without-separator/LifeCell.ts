import type { Cell } from './Cell';

enum State {
  Dead,
  Alive,
}

export class LifeCell implements Cell {
  private state: State = State.Dead;
  private queued: State = State.Dead;
  private readonly links: Cell[] = [];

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
    if (!this.links.includes(neighbor)) this.links.push(neighbor);
  }

  plan(): void {
    switch (this.links.filter((l) => l.isAlive()).length) {
      case 2:
        this.queued = this.state;
      case 3:
        this.queued = State.Alive;
        break;
      default:
        this.queued = State.Dead;
    }
  }

  act(): void {
    this.state = this.queued;
  }
}
