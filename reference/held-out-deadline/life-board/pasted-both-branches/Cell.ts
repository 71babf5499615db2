export class Cell {
  private living: boolean;
  private livingNext: boolean;
  private surrounding: Cell[];

  constructor(start: boolean) {
    this.living = start;
    this.livingNext = start;
    this.surrounding = [];
  }

  isLiving(): boolean {
    return this.living;
  }

  overwrite(value: boolean): void {
    this.living = value;
  }

  addSurrounding(cell: Cell): void {
    this.surrounding.push(cell);
  }

  lookAhead(): void {
    let found = 0;
    for (let cell of this.surrounding) {
      if (cell.isLiving()) {
        found++;
      }
    }
    if (this.living && (found < 2 || found > 3)) {
      this.livingNext = false;
    } else if (!this.living && found === 3) {
      this.livingNext = true;
    }
  }

  stepForward(): void {
    this.living = this.livingNext;
  }
}
