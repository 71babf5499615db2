export class Cell {
  private alive = false;

  isAlive(): boolean {
    return this.alive;
  }
}
