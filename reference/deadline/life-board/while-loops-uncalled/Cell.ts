export class Cell {
  private alive: boolean = false;
  private aliveAfter: boolean = false;
  private neighbourCells: Cell[] = [];

  isAlive(): boolean {
    return this.alive;
  }
  setAlive(alive: boolean): void {
    this.alive = alive;
  }
  giveNeighbour(cell: Cell): void {
    this.neighbourCells[this.neighbourCells.length] = cell;
  }
  countLiving(): number {
    let living = 0;
    let index = 0;
    while (index < this.neighbourCells.length) {
      const cell = this.neighbourCells[index];
      if (cell.isAlive) {
        living++;
      }
      index++;
    }
    return living;
  }
  workOutNext(): void {
    const living = this.countLiving();
    if (this.alive) {
      this.aliveAfter = living === 2 || living === 3;
    } else {
      this.aliveAfter = living === 3;
    }
  }
  moveOn(): void {
    this.alive = this.aliveAfter;
  }
}
