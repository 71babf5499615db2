export class Cell {
  private status: boolean;
  private newStatus = false;
  private slots: (Cell | null)[] = [null, null, null, null, null, null, null, null];

  constructor(status: boolean) { this.status = status; }

  getStatus() { return this.status; }
  setStatus(s: boolean) { this.status = s; }
  fillSlot(i: number, c: Cell | null) { this.slots[i] = c; }

  rules() {
    let t = 0;
    for (let i = 0; i < 8; i++) {
      if (this.slots[i]?.getStatus()) t++;
    }
    switch (t) {
      case 2:
        this.newStatus = this.status;
      case 3:
        this.newStatus = true;
        break;
      default:
        this.newStatus = false;
    }
  }

  finish() { this.status = this.newStatus; }
}
