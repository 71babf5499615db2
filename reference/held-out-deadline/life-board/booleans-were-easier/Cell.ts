// started this but it works without it
export class Cell {
  private alive = false;
  private aliveNext = false;
  private neighbors: Cell[] = [];

  isAlive() {
    return this.alive;
  }
}
