import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private alive: boolean = false
  private aliveAfter: boolean = false;
  private neighbours: Cell[] = []

  isAlive(): boolean {
    return this.alive;
  }

  toggle(): void {
      this.alive = !this.alive
  }

  die(): void {
    // TODO not sure how this is different from toggle
  }

  addNeighbor(neighbor: Cell): void {
    this.neighbours.push(neighbor);
    //console.log("added", this.neighbours.length)
  }

  plan(): void {
    let total = 0
    for (let n of this.neighbours) {
        if (n.isAlive()) {
          total =+ 1
        }
    }
    //console.log("total is " + total)
    if (total == 3) {
      this.aliveAfter = true
    }
    else if (total == 2 && this.alive) {
        this.aliveAfter = true
    }
    else {
      this.aliveAfter = false;
    }
  }

  act(): void {
    this.alive = this.aliveAfter
  }
}
