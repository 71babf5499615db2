export class Cell {
  private thisTurn = false;
  private nextTurn = false;
  private beside: Cell[] = [];

  check(): boolean {
    return this.thisTurn;
  }

  make(value: boolean): void {
    this.thisTurn = value;
  }

  toggle(): void {
    this.nextTurn = !this.thisTurn;
  }

  putBeside(cell: Cell): void {
    this.beside.push(cell);
  }

  startTurn(): void {
    let found = 0;
    let k = 0;
    while (k < this.beside.length) {
      if (this.beside[k].check()) {
        found = found + 1;
      }
      k = k + 1;
    }
    if (found === 3) {
      this.nextTurn = true;
    } else if (found === 2 && this.thisTurn) {
      this.nextTurn = true;
    } else {
      this.nextTurn = false;
    }
  }

  endTurn(): void {
    this.thisTurn = this.nextTurn;
  }
}
