export class Cell {
  private status: boolean;
  private newStatus: boolean;
  private slots: (Cell | null)[];

  constructor() {
    this.status = false;
    this.newStatus = false;
    this.slots = [null, null, null, null, null, null, null, null];
  }

  getStatus(): boolean {
    return this.status;
  }

  setStatus(status: boolean): void {
    this.status = status;
  }

  setSlot(index: number, cell: Cell | null): void {
    this.slots[index] = cell;
  }

  findNewStatus(): void {
    let alive = 0;
    for (let i = 0; i < 8; i++) {
      if (this.slots[i]?.getStatus()) {
        alive++;
      }
    }
    this.newStatus = false;
    if (alive == 3) this.newStatus = true;
    if (alive == 2 && this.status) this.newStatus = true;
  }

  useNewStatus(): void {
    this.status = this.newStatus;
  }
}
