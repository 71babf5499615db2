export class Cell {
  private living: boolean = false;
  private livingNextTurn: boolean = false;
  private others: Cell[] = [];

  revive(): void { this.living = true; }
  kill(): void { this.living = false; }
  isLiving(): boolean { return this.living; }

  addOther(o: Cell | undefined): void {
    if (o != undefined) this.others.push(o);
  }

  lookAround(): void {
    let seen = 0;
    let i = 0;
    while (i < this.others.length) {
      if (this.others[i].isLiving()) seen++;
      i++;
    }
    this.livingNextTurn = seen == 3 || (seen == 2 && this.living);
  }

  endTurn(): void { this.living = this.livingNextTurn; }
}
