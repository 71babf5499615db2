import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private value: boolean = false;
  private result: boolean;
  private known: Cell[] = [];
  private todo: Cell[] = []; // stack of ones still to check

  isAlive(): boolean {
    return this.value;
  }

  toggle(): void {
    this.value = !this.value;
  }

  die(): void {
    this.value = false;
  }

  addNeighbor(neighbor: Cell): void {
    this.known.push(neighbor);
    this.todo.push(neighbor);
  }

  plan(): void {
    let yes = 0;
    while (this.todo.length > 0) {
      if (this.todo.pop()!.isAlive()) yes++;
    }
    this.result = yes === 3 ? true : yes === 2 ? this.value : false;
  }

  act(): void {
    this.value = this.result;
    this.todo = this.known.slice();
  }
}
