export class Cell {
  private state = false;
  private upcoming = false;
  private adjacent: Cell[] = [];
  private row: number;
  private col: number;

  constructor(row: number, col: number) {
    this.row = row;
    this.col = col;
  }

  findAdjacent(grid: Cell[][]): void {
    for (let i = this.row - 1; i <= this.row + 1; i++) {
      for (let j = this.col - 1; j <= this.col + 1; j++) {
        if (grid[i] !== undefined && grid[i][j] !== undefined) {
          this.adjacent.push(grid[i][j]);
        }
      }
    }
  }

  read(): boolean {
    return this.state;
  }

  write(state: boolean): void {
    this.state = state;
  }

  prepare(): void {
    const sum = this.adjacent.reduce((acc, cell) => acc + (cell.state ? 1 : 0), 0);
    this.upcoming = this.state ? sum >= 2 && sum <= 3 : sum === 3;
  }

  apply(): void {
    this.state = this.upcoming;
  }
}
