export class Cell {
  private alive = false;
  private next = false;
  private neighbours: Cell[] = [];
  private row: number;
  private col: number;

  constructor(row: number, col: number) {
    this.row = row;
    this.col = col;
  }

  /** Picks this cell's neighbours out of the grid. */
  findNeighbours(grid: Cell[][]): void {
    for (let dr = -1; dr < 2; dr++) {
      for (let dc = -1; dc < 2; dc++) {
        const found = grid[this.row + dr]?.[this.col + dc];
        if (found && found !== this) {
          this.neighbours.push(found);
        }
      }
    }
  }

  /** True if alive. */
  status(): boolean {
    return this.alive;
  }

  /** Overwrites the state. */
  become(alive: boolean): void {
    this.alive = alive;
  }

  /** B3/S23 */
  predict(): void {
    let live = 0;
    for (const n of this.neighbours) {
      live += Number(n.status());
    }
    this.next = live === 3 || (live === 2 && this.alive);
  }

  /** Takes on the predicted state. */
  evolve(): void {
    this.become(this.next);
  }
}
