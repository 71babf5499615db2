export class Cell {
  private full: boolean;
  private fullNext: boolean;
  private group: Cell[];

  constructor(full: boolean) {
    this.full = full;
    this.fullNext = false;
    this.group = [];
  }

  isFull(): boolean {
    return this.full;
  }

  setFull(full: boolean): void {
    this.full = full;
  }

  // 3 for a corner, 5 for a side, 8 for the middle
  setGroup(group: Cell[]): void {
    this.group = group;
  }

  getReady(): void {
    let x = 0;
    for (let i = 0; i < this.group.length; i++) {
      if (this.group[i].isFull()) x++;
    }
    if (this.full && x == 2) this.fullNext = true;
    else if (this.full && x == 3) this.fullNext = true;
    else if (!this.full && x == 3) this.fullNext = true;
    else this.fullNext = false;
  }

  goNext(): void {
    this.full = this.fullNext;
  }
}
