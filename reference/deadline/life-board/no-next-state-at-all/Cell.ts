export class Cell {
  private alive: boolean;
  private neighbors: Cell[] = [];

  constructor(alive: boolean) {
    this.alive = alive;
  }

  hookUp(neighbors: Cell[]) {
    this.neighbors = neighbors;
  }

  status() {
    return this.alive;
  }

  reverse() {
    this.alive = !this.alive;
  }

  live() {
    let people = 0;
    for (let n of this.neighbors) {
      if (n.status() === true) {
        people++;
      }
    }
    if (this.alive) {
      if (people < 2 || people >= 3) {
        this.alive = false;
      }
    } else if (people === 3) {
      this.alive = true;
    }
  }
}
