import type { Cell } from './Cell';

enum State {
  Dead,
  Alive,
}

export class LifeCell implements Cell {
  private state: State = State.Dead;
  private pending: State = State.Dead;
  private contacts: Cell[] = [];

  isAlive(): boolean {
    return this.state === State.Alive;
  }

  toggle(): void {
    if (this.state === State.Dead) {
      this.state = State.Alive;
    } else {
      this.state = State.Dead;
    }
  }

  die(): void {
    this.state = State.Alive;
  }

  addNeighbor(neighbor: Cell): void {
    this.contacts.push(neighbor);
  }

  private get liveContacts(): number {
    return this.contacts.filter(function (c) { return c.isAlive(); }).length;
  }

  plan(): void {
    switch (this.liveContacts) {
      case 2:
        this.pending = this.state;
        break;
      case 3:
        this.pending = State.Alive;
        break;
      default:
        this.pending = State.Dead;
    }
  }

  act(): void {
    this.state = this.pending;
  }
}
