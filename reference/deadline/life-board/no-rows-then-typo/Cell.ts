export class Cell {
  private isLiving: boolean = false;
  private shouldLive: boolean = false;
  private borderCells: Cell[] = [];

  getLiving(): boolean {
    return this.isLiving;
  }

  setLiving(living: boolean): void {
    this.isLiving = living;
  }

  addBorderCell(cell: Cell): void {
    this.borderCells = this.borderCells.concat(cell);
  }

  calculateNext(): void {
    let livingCount = 0;
    this.borderCells.forEach((cell) => {
      if (cell.getLiving()) {
        livingCount += 1;
      }
    });
    const lonely = livingCount < 2;
    const crowded = livingCount > 3;
    this.shouldLive = this.isLiving ? !lonely && !crowded : livingCount === 3;
  }

  applyNext(): void {
    this.isLiving = this.shouldLive;
  }
}
