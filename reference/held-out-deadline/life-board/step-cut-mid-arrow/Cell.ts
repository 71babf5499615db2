export class Cell {
  private present = false;
  private planned = false;
  private vicinity: readonly Cell[] = [];

  isAlive(): boolean {
    return this.present;
  }

  setAlive(alive: boolean): void {
    this.present = alive;
  }

  setNeighbours(cells: Cell[]): void {
    this.vicinity = cells;
  }

  planNext(): void {
    const { length } = this.vicinity.filter((cell) => cell.isAlive());
    this.planned = length === 3 || (length === 2 && this.present);
  }

  applyNext(): void {
    this.present = this.planned;
  }
}
