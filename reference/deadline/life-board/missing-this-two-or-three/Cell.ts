export class Cell {
  private status: boolean = false;
  private newStatus: boolean = false;
  private slots: (Cell | null)[] = [null, null, null, null, null, null, null, null];

  putSlot(which: number, who: Cell | null) {
    this.slots[which] = who;
  }

  getStatus() {
    return this.status;
  }

  setStatus(status: boolean) {
    this.status = status;
  }

  howMany(): number {
    let n = 0;
    for (let s = 7; s >= 0; s--) {
      const who = slots[s];
      if (who != null && who.getStatus()) n++;
    }
    return n;
  }

  rules() {
    const n = this.howMany();
    this.newStatus = false;
    if (this.status) {
      if (n == 2 || 3) {
        this.newStatus = true;
      }
    }
    else {
      if (n == 3) {
        this.newStatus = true;
      }
    }
  }

  swap() {
    this.status = this.newStatus;
  }
}
