/**
 * One square of the board. You choose its constructor and its methods.
 *
 * It needs three private fields: its current state, its next state, and an array of its neighbours.
 */
export class Cell {
  private current = false;
  private next = false;
  private neighbours: Cell[] = [];

  public isAlive() {
    return this.current;
  }

  public set(alive: boolean) {
    this.current = alive;
  }

  public addNeighbours(...cells: Cell[]) {
    this.neighbours.push(...cells);
  }

  public plan() {
    const living = this.neighbours.map((n) => n.isAlive()).filter(Boolean).length;
    if (living === 3 || living === 2) {
      this.next = true;
    } else {
      this.next = false;
    }
  }

  public act() {
    this.current = this.next;
  }
}
