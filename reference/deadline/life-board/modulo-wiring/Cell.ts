/**
 * One square of the board. You choose its constructor and its methods.
 *
 * It needs three private fields: its current state, its next state, and an array of its neighbours.
 */
export class Cell {
  private current: boolean;
  private next: boolean;
  private neighbours: Cell[];

  constructor(start: boolean) {
    this.current = start;
    this.next = start;
    this.neighbours = [];
  }

  giveNeighbours(cells: Cell[]) {
    this.neighbours = cells;
  }

  isOn() {
    return this.current;
  }

  turn(on: boolean) {
    this.current = on;
  }

  workOutNext() {
    let on = 0;
    this.neighbours.forEach(function (n) {
      if (n.isOn()) on++;
    });
    switch (on) {
      case 2:
        this.next = this.current;
        break;
      case 3:
        this.next = true;
        break;
      default:
        this.next = false;
    }
  }

  moveOn() {
    this.current = this.next;
  }
}
