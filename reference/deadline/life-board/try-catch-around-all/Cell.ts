export class Cell {
  private alive = false;
  private aliveNextRound = false;
  private neighbours: Cell[] = [];

  newNeighbour(n: Cell) {
    if (n != undefined) this.neighbours.push(n);
  }

  checkAlive() {
    return this.alive;
  }

  changeAlive(to: boolean) {
    this.alive = to;
  }

  startRound() {
    let counter = 0;
    this.neighbours.forEach((n) => {
      if (n.checkAlive()) counter = counter + 1;
    });
    if (this.alive && (counter == 2 || counter == 3)) {
      this.aliveNextRound = true;
    } else if (!this.alive && counter == 3) {
      this.aliveNextRound = true;
    } else {
      this.aliveNextRound = false;
    }
  }

  endRound() {
    this.alive = this.aliveNextRound;
  }
}
