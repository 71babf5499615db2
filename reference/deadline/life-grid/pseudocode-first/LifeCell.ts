import { Cell } from './Cell';

export class LifeCell implements Cell {
  private alive = false;
  private next = false;
  private neighbors: Cell[] = [];

  isAlive(): boolean {
    // give back alive
    return this.alive;
  }

  toggle(): void {
    // if alive make dead, if dead make alive
    if (this.alive) {
      this.alive = false;
    } else {
      this.alive = true;
    }
  }

  die(): void {
    // make dead
    let alive = false;
  }

  addNeighbor(neighbor: Cell): void {
    // add to list
    this.neighbors.push(neighbor);
  }

  plan(): void {
    // count the alive ones
    let count = 0;
    for (const n of this.neighbors) {
      if (n.isAlive()) {
        count++;
      }
    }
    // check the rules
    if (this.alive && (count == 2 ||
    // save answer in next
  }

  act(): void {
    // copy next
    this.alive = this.next;
  }
}
