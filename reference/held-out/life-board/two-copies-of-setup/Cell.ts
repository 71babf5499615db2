export class Cell {
  private alive = false;
  private aliveSoon = false;
  private neighborList: Cell[] = [];

  /** Picks out the cells round (row, col). */
  findNeighbors(grid: Cell[][], row: number, col: number): void {
    for (let i = row - 1; i < row + 2; i++) {
      if (i === -1 || i === grid.length) {
        continue;
      }
      for (let j = col - 1; j < col + 2; j++) {
        if (j === -1 || j === grid[i].length) {
          continue;
        }
        if (grid[i][j] !== this) {
          this.neighborList.push(grid[i][j]);
        }
      }
    }
  }

  getAlive(): boolean {
    return this.alive;
  }

  reset(alive: boolean): void {
    this.alive = alive;
    this.aliveSoon = alive;
  }

  toggle(): void {
    this.reset(!this.alive);
  }

  checkRules(): void {
    let numAlive = 0;
    for (const n of this.neighborList) {
      numAlive += n.getAlive() ? 1 : 0;
    }
    if (this.alive && (numAlive < 2 || numAlive > 3)) {
      this.aliveSoon = false;
    }
    if (!this.alive && numAlive === 3) {
      this.aliveSoon = true;
    }
  }

  finishTurn(): void {
    this.alive = this.aliveSoon;
  }
}
