import { Cell } from "./Cell.js";

function make2DArray(rows: number, cols: number): Cell[][] {
  const arr: Cell[][] = [];
  for (let i = 0; i < rows; i++) {
    arr.push([]);
    for (let j = 0; j < cols; j++) {
      arr[i].push(new Cell());
    }
  }
  return arr;
}

export class LifeBoard {
  private grid: Cell[][];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    const rows = Array.isArray(widthOrState) ? widthOrState.length : h;
    const cols = Array.isArray(widthOrState) ? widthOrState[0].length : widthOrState;
    this.grid = make2DArray(rows, cols);

    for (let x = 0; x < rows; x++) {
      for (let y = 0; y < cols; y++) {
        const found: Cell[] = [];
        for (let i = -1; i < 2; i++) {
          for (let j = -1; j < 2; j++) {
            if (i === 0 && j === 0) continue;
            const row = (x + i + rows) % rows;
            const col = (y + j + cols) % cols;
            found.push(this.grid[row][col]);
          }
        }
        this.grid[x][y].setNeighbors(found);
      }
    }

    if (Array.isArray(widthOrState)) this.setState(widthOrState);
  }

  nextGeneration(): void {
    // Compute next based on grid
    for (const cell of this.grid.flat()) {
      let sum = 0;
      for (const n of cell.getNeighbors()) {
        if (n.getState()) sum++;
      }
      if (!cell.getState() && sum === 3) {
        cell.setNextState(true); // reproduction
      } else if (cell.getState() && (sum < 2 || sum > 3)) {
        cell.setNextState(false); // under/overpopulation
      } else {
        cell.setNextState(cell.getState());
      }
    }
    for (const cell of this.grid.flat()) {
      cell.tick();
    }
  }

  setState(newState: boolean[][]): void {
    newState.forEach((row, i) => row.forEach((v, j) => this.grid[i][j].setState(v)));
  }

  getState(currentState: boolean[][]): void {
    for (let i = 0; i < this.grid.length; i++) {
      for (let j = 0; j < this.grid[0].length; j++) {
        currentState[i][j] = this.grid[i][j].getState();
      }
    }
  }

  toggleState(r: number, c: number): void {
    this.grid[r][c].setState(!this.grid[r][c].getState());
  }
}
