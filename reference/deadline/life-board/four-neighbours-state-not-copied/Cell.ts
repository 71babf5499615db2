export class Cell {
  private alive: boolean;
  private aliveLater: boolean;
  private neighbors: Cell[];

  constructor() {
    this.alive = false;
    this.aliveLater = false;
    this.neighbors = [];
  }

  checkAlive(): boolean {
    return this.alive;
  }

  changeAlive(newValue: boolean) {
    this.alive = newValue;
  }

  giveNeighbor(neighbor: Cell) {
    this.neighbors.push(neighbor);
  }

  decide() {
    let howMany = 0;
    for (let i = 0; i < this.neighbors.length; i++) {
      if (this.neighbors[i].checkAlive() === true) {
        howMany = howMany + 1;
      }
    }
    if (this.alive === true && (howMany === 2 || howMany === 3)) {
      this.aliveLater = true;
    } else if (this.alive === false && howMany === 3) {
      this.aliveLater = true;
    } else {
      this.aliveLater = false;
    }
  }

  doIt() {
    this.alive = this.aliveLater;
  }
}
