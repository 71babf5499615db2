import { Cell } from './Cell';

export class LifeBoard {
  private static grid: Cell[][];
  private ghost = new Cell(); // stands in for anything past the edge

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    const isSize = typeof widthOrState === 'number';
    const cols = isSize ? widthOrState : widthOrState[0].length;
    const rows = isSize ? h : widthOrState.length;

    const made: Cell[][] = [];
    for (let r = 0; r < rows; r++) {
      made.push([]);
      for (let c = 0; c < cols; c++) made[r].push(new Cell());
    }
    for (let r = 0; r < rows; r++) {
      for (let c = 0; c < cols; c++) {
        let slot = 0;
        for (let y = r - 1; y < r + 2; y++) {
          for (let x = c - 1; x < c + 2; x++) {
            if (y === r && x === c) continue;
            const outside = y < 0 || x < 0 || y >= rows || x >= cols;
            made[r][c].setNeighbour(slot, outside ? this.ghost : made[y][x]);
            slot++;
          }
        }
      }
    }
    LifeBoard.grid = made;
    if (!isSize) this.setState(widthOrState);
  }

  nextGeneration(): void {
    const cells = LifeBoard.grid.flat();
    for (let i = 0; i < cells.length; i++) cells[i].lookAhead();
    for (let i = 0; i < cells.length; i++) cells[i].moveOn();
  }

  setState(newState: boolean[][]): void {
    for (let r = 0; r < newState.length; r++) {
      for (let c = 0; c < newState[0].length; c++) {
        LifeBoard.grid[r][c].setAlive(newState[r][c]);
      }
    }
  }

  getState(currentState: boolean[][]): void {
    const rows = currentState.length;
    // TODO
  }

  toggleState(r: number, c: number): void {
    const cell = LifeBoard.grid[r][c];
    cell.setAlive(!cell.isAlive());
  }
}
