export class Cell {
  private current = false;
  private next = false;
  private neighbors: Cell[] = [];

  getCurrent(): boolean { return this.current; }
  setCurrent(v: boolean): void { this.current = v; }
  setNext(v: boolean): void { this.next = v; }
  getNeighbors(): Cell[] { return this.neighbors; }
  setNeighbors(list: Cell[]): void { this.neighbors = list; }
  swap(): void { this.current = this.next; }
}
