export class Cell {
  private status: boolean;
  private newStatus: boolean;
  private neighbours: Cell[];

  constructor(status: boolean) {
    this.status = status;
    this.newStatus = false;
    this.neighbours = [];
  }

  addNeighbour(n: Cell): void {
    this.neighbours[this.neighbours.length] = n;
  }

  getStatus(): boolean {
    return this.status;
  }

  setStatus(s: boolean): void {
    this.status = s;
  }

  rules(): void {
    let num = 0;
    for (const i in this.neighbours) {
      if (this.neighbours[i].getStatus()) num += 1;
    }
    if (num === 2 || num === 3) {
      this.newStatus = true;
    } else {
      this.newStatus = false;
    }
  }

  swap(): void {
    this.status = this.newStatus;
  }
}
