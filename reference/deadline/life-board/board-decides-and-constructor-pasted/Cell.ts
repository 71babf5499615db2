export class Cell {
  private current: boolean;
  private next: boolean;
  private neighbours: Cell[];

  constructor(alive: boolean) {
    this.current = alive;
    this.next = alive;
    this.neighbours = [];
  }

  getCurrent(): boolean {
    return this.current;
  }

  setCurrent(value: boolean): void {
    this.current = value;
  }

  setNext(value: boolean): void {
    this.next = value;
  }

  getNeighbours(): Cell[] {
    return this.neighbours;
  }

  addNeighbour(cell: Cell): void {
    this.neighbours.push(cell);
  }

  useNext(): void {
    this.current = this.next;
  }
}
