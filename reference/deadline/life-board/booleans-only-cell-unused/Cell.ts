// I ran out of time to use this, the board works without it
export class Cell {
  private current = false;
  private next = false;
  private neighbours: Cell[] = [];

  isAlive(): boolean {
    return this.current;
  }
}
