export class Cell {
  private current = false;
  private upcoming = false;
  private neighbors: Cell[] = [];

  getCurrent() {
    return this.current;
  }
  setCurrent(x: boolean) {
    this.current = x;
  }
  setUpcoming(x: boolean) {
    this.upcoming = x;
  }
  getNeighbors() {
    return this.neighbors;
  }
  addNeighbor(x: Cell) {
    this.neighbors.push(x);
  }
  moveOn() {
    this.current = this.upcoming;
  }
}
