// Game of Life, part 1
export class Cell {
  // what it is now
  private alive = false;
  // what it is going to be
  private newStatus = false;
  // the ones touching it
  private around: Array<Cell> = new Array<Cell>();

  // the board calls this
  meet(cell: Cell) {
    this.around.push(cell);
    // console.log(this.around.length);
  }

  checkAlive(): boolean {
    if (this.alive == true) {
      return true;
    } else {
      return false;
    }
  }

  // setter
  assign(b: boolean) {
    this.alive = b;
  }

  private countLive(): number {
    let num = 0;
    for (const other of this.around) {
      if (!other.checkAlive()) {
        // skip dead ones
        break;
      }
      num++;
    }
    return num;
  }

  checkRules(): void {
    const num = this.countLive();
    switch (num) {
      case 2:
      this.newStatus = this.alive;
      break;
      case 3:
      this.newStatus = true;
      break;
      default:
      this.newStatus = false;
    }
  }

  // only call after everyone has done checkRules
  swap() {
    this.alive = this.newStatus;
  }
}
