// started this but could not get the neighbours to work, see LifeBoard
export class Cell {
  private now = false;
  private later = false;
  private neighbours: Cell[] = [];

  isAlive(): boolean {
    return this.now;
  }
}
