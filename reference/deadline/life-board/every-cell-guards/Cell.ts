export class Cell {
  private status: boolean = false;
  private pendingStatus: boolean = false;
  private adjacent: Array<Cell> = [];

  register(cell: Cell | null): void {
    if (cell === null) return;
    if (cell === this) return;
    this.adjacent.push(cell);
  }

  getStatus(): boolean {
    return this.status;
  }

  setStatus(status: boolean): void {
    this.status = status;
  }

  computePending(): void {
    const amount = this.adjacent.filter((cell) => cell.getStatus()).length;
    if (amount === 3) {
      this.pendingStatus = true;
      return;
    }
    this.pendingStatus = amount === 2 && this.status;
  }

  acceptPending(): boolean {
    this.status = this.pendingStatus;
    return this.status;
  }
}
