export class Cell {
  // ---------- fields ----------
  private status: boolean;
  private futureStatus: boolean = false;
  private touching: Cell[] = [];

  constructor(status: boolean) {
    this.status = status;
  }

  // ---------- get / set ----------
  getStatus(): boolean {
    return this.status;
  }

  setStatus(newStatus): void {
    this.status = newStatus;
  }

  addTouching(cell: Cell): void {
    this.touching = [...this.touching, cell];
  }

  // ---------- rules ----------
  predict(): void {
    let howMany = 0;
    for (const i in this.touching) {
      if (this.touching[i].getStatus()) howMany++;
    }
    this.futureStatus = this.status ? howMany === 2 || howMany === 3 : howMany === 3;
  }

  refresh(): void {
    this.status = this.futureStatus;
  }
}
