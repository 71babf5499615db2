/**
 * One square of the board.
 */
export class Cell {
  private current = false;
  private upcoming = false;
  private neighbours: Cell[] = [];

  isAlive(): boolean {
    return this.current;
  }

  setAlive(alive: boolean): void {
    this.current = alive;
  }

  setUpcoming(alive: boolean): void {
    this.upcoming = alive;
  }

  addNeighbour(cell: Cell): void {
    this.neighbours.push(cell);
  }

  liveNeighbours(): number {
    let live = 0;
    for (const cell of this.neighbours) {
      if (cell.isAlive()) {
        live++;
      }
    }
    return live;
  }

  advance(): void {
    this.current = this.upcoming;
  }
}
