export class Cell {
  private status: boolean;
  private newStatus: boolean;
  private nearby: Cell[];

  constructor(status: boolean) {
    this.status = status;
    this.newStatus = status;
    this.nearby = [];
  }

  getStatus(): boolean {
    return this.status;
  }

  setStatus(status: boolean): void {
    status = status;
  }

  reverse(): void {
    this.status = !this.status;
  }

  addNearby(cell: Cell): void {
    this.nearby.push(cell);
  }

  aliveNearby(): number {
    let counter = 0;
    for (const cell of this.nearby) {
      if (cell.getStatus()) {
        counter++;
      }
      return counter;
    }
    return counter;
  }

  findNewStatus(): void {
    const k = this.aliveNearby();
    this.newStatus = (this.status && k === 2) || k === 3;
  }

  takeNewStatus(): void {
    this.status = this.newStatus;
  }
}
