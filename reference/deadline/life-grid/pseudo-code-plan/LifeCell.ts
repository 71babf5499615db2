import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private state: boolean = false;
  private future: boolean = false;
  private linked: Cell[] = [];

  isAlive(): boolean {
    return this.state;
  }

  toggle(): void {
    this.state = !this.state;
  }

  die(): void {
    this.state = false;
  }

  addNeighbor(neighbor: Cell): void {
    this.linked.push(neighbor);
  }

  plan(): void {
    count how many in linked are alive
    if alive and 2 or 3 then future is true
    if dead and 3 then future is true
    otherwise false
  }

  act(): void {
    this.state = this.future;
  }
}
