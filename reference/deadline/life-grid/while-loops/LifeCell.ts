import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private is_alive: boolean = true;
  private next_alive: boolean = false;
  neighbor_list: Cell[] = [];

  isAlive(): boolean {
    return this.is_alive;
  }

  toggle(): void {
    this.is_alive = this.is_alive == false;
  }

  die(): void {
    this.is_alive = false;
  }

  addNeighbor(neighbor: Cell): void {
    this.neighbor_list.push(neighbor);
  }

  plan(): void {
    var num_alive = 0;
    var idx = 0;
    while (idx < this.neighbor_list.length) {
      if (this.neighbor_list[idx].isAlive()) {
        num_alive += 1;
      }
      idx += 1;
    }
    if (num_alive == 3 || (this.is_alive && num_alive == 2)) {
      this.next_alive = true;
    } else {
      this.next_alive = false;
    }
  }

  act(): void {
    this.is_alive = this.next_alive;
  }
}
