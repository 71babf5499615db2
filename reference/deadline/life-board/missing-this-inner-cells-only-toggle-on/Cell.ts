export class Cell {
  private alive: boolean = false;
  private nextAlive: boolean = false;
  private neighbours: Cell[] = [];

  addNeighbour(c: Cell | undefined) {
    if (c) {
      this.neighbours.push(c);
    }
  }

  amIAlive() {
    return this.alive;
  }

  changeTo(alive: boolean) {
    this.alive = alive;
  }

  getReady() {
    let howMany = 0;
    for (let n of this.neighbours) {
      if (n.amIAlive()) {
        howMany = howMany + 1;
      }
    }
    if (howMany == 3) {
      this.nextAlive = true;
    } else if (howMany == 2 && this.alive) {
      this.nextAlive = true;
    } else {
      this.nextAlive = false;
    }
  }

  doIt() {
    this.alive = nextAlive;
  }
}
