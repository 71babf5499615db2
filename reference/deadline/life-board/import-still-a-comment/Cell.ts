/**
 * One square of the board. You choose its constructor and its methods.
 *
 * It needs three private fields: its current state, its next state, and an array of its neighbours.
 */
export class Cell {
  private state = false;
  private state2 = false;
  private list: Cell[] = [];

  add(cell: Cell): void {
    this.list.push(cell);
  }

  getCell(): boolean {
    return this.state;
  }

  setCell(s: boolean): void {
    this.state = s;
  }

  rules(): void {
    let num = 0;
    for (const item of this.list) {
      if (item.getCell() === true) num++;
    }
    this.state2 = false;
    if (this.state === true && (num === 2 || num === 3) {
      this.state2 = true;
    }
    if (this.state === false && num === 3) {
      this.state2 = true;
    }
  }

  finish(): void {
    this.state = this.state2;
  }
}
