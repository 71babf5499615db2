import type { Cell } from './Cell';

enum State { Dead, Alive }

export class LifeCell implements Cell {
  private state: State = State.Dead;
  private upcoming: State = State.Dead;
  private neighbors: Cell[] = [];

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
    this.neighbors.push(neighbor);
  }

  plan(): void {
    const living = this.neighbors.filter(n => n.isAlive());
    this.upcoming = State.Dead;
    if (living.length === 3) this.upcoming = State.Alive;
    if (living.length === 2) this.upcoming = this.state;
  }

  act(): void {
    this.state = this.upcoming;
  }
}
