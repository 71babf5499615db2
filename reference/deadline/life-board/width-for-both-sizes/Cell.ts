export class Cell {
  private me: boolean = false;
  private meNext: boolean = false;
  private slots: (Cell | null)[] = [null, null, null, null, null, null, null, null];

  fillSlot(index: number, cell: Cell | null) {
    this.slots[index] = cell;
  }

  amAlive() {
    return this.me;
  }

  become(x: boolean) {
    this.me = x;
  }

  figureOut() {
    var living = 0;
    for (var s of this.slots) {
      if (s !== null && s.amAlive()) {
        living++;
      }
    }
    switch (living) {
      case 2:
        this.meNext = this.me;
      case 3:
        this.meNext = true;
        break;
      default:
        this.meNext = false;
        break;
    }
  }

  doIt() {
    this.me = this.meNext;
  }
}
