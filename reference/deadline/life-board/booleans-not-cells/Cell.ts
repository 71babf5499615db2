export class Cell {
  private alive = false;
  private nextAlive = false;
  private neighbours: Cell[] = [];

  isAlive(): boolean {
    return this.alive;
  }
}
