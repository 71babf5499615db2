export class Cell {
  private state: boolean = false;
  private next: boolean = false;
  private neighbours: Cell[] = [];
  private row: number;
  private col: number;

  constructor(row: number, col: number) {
    this.row = row;
    this.col = col;
  }

  setNeighbours(list: Cell[]): void {
    this.neighbours = list;
  }

  getState(): boolean {
    return this.state;
  }

  setState(s: boolean): void {
    this.state = s;
  }

  countAlive(): number {
    let count = 0;
    for (let n of this.neighbours) {
      if (n.getState()) {
        count = count + 1;
      }
    }
    return count;
  }

  findNext(): void {
    let count = this.countAlive();
    if (this.state && (count === 2 || count === 3)) {
      this.next = true;
    } else if (!this.state && count === 3) {
      this.next = true;
    } else {
      this.next = false;
    }
  }

  applyNext(): void {
    this.state = this.next;
  }
}
