export class Cell {
  private state = false;
  private future = false;
  private neighbours: Cell[] = [];

  getState() { return this.state; }
  setState(s: boolean) { this.state = s; }
  setFuture(s: boolean) { this.future = s; }
  getNeighbours() { return this.neighbours; }
  addNeighbour(c: Cell) { this.neighbours.push(c); }
  tick() { this.state = this.future; }
}
