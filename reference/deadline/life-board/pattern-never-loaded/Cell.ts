export class Cell {
  private id: string;
  private status = false;
  private pendingStatus = false;
  private neighborList: Cell[] = [];

  constructor(id: string) {
    this.id = id; // handy for debugging
  }

  register(neighbor: Cell): void {
    this.neighborList.push(neighbor);
  }

  getStatus(): boolean {
    return this.status;
  }

  setStatus(status: boolean): void {
    this.status = status;
  }

  computePending(): void {
    const live = this.neighborList.filter((n) => n.getStatus());
    // console.log(this.id, live.length);
    const allowed = this.status ? [2, 3] : [3];
    this.pendingStatus = allowed.includes(live.length);
  }

  usePending(): void {
    this.status = this.pendingStatus;
  }
}
