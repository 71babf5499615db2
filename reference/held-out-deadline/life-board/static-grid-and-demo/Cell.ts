export class Cell {
  private aliveNow = false;
  private aliveLater = false;
  private nextDoor: Cell[] = [];

  amIAlive() {
    return this.aliveNow;
  }

  makeMe(alive: boolean) {
    this.aliveNow = alive;
  }

  sayHello(cell: Cell) {
    if (cell !== this) this.nextDoor.push(cell);
  }

  worry() {
    let company = 0;
    for (const i in this.nextDoor) {
      if (this.nextDoor[i].amIAlive()) company++;
    }
    if (this.aliveNow) {
      this.aliveLater = company >= 2 && company <= 3;
    } else {
      this.aliveLater = company === 3;
    }
  }

  grow() {
    this.aliveNow = this.aliveLater;
  }
}
