export class Cell {
  // is the cell alive right now
  private aliveNow: boolean;
  // will the cell be alive next turn
  private aliveLater: boolean;
  // the cells next to it
  private nextTo: Cell[];

  constructor() {
    this.aliveNow = false;
    this.aliveLater = false;
  }

  // add a cell to the list
  addCell(cell: Cell) {
    this.nextTo.push(cell);
  }

  // getter
  getAlive() {
    return this.aliveNow;
  }

  // setter
  setAlive(alive: boolean) {
    this.aliveNow = alive;
  }

  // count how many are alive
  howMany() {
    var amount = 0;
    for (var i = 0; i < this.nextTo.length; i++) {
      if (this.nextTo[i].getAlive()) {
        amount = amount + 1;
      }
    }
    return amount;
  }

  // the rules
  checkRules() {
    if (this.howMany() == 3) {
      this.aliveLater = true;
    } else if (this.howMany() == 2 && this.aliveNow) {
      this.aliveLater = true;
    } else {
      this.aliveLater = false;
    }
  }

  // go to next turn
  change() {
    this.aliveNow = this.aliveLater;
  }
}
