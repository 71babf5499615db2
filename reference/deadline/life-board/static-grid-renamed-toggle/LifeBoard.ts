import { Cell } from './Cell';

// LifeBoard class
// Holds all of the cells
export class LifeBoard {
  // static so that the helper function can see it
  private static grid: Cell[][];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    // work out the size
    const rows = typeof widthOrState === 'number' ? h : widthOrState.length;
    const columns = typeof widthOrState === 'number' ? widthOrState : widthOrState[0].length;

    // make the cells
    LifeBoard.grid = [];
    for (let r = 0; r < rows; r++) {
      const row: Cell[] = [];
      for (let c = 0; c < columns; c++) {
        row.push(new Cell());
      }
      LifeBoard.grid.push(row);
    }

    // give them their neighbours
    LifeBoard.allCells().forEach(([cell, r, c]) => {
      const found: Cell[] = [];
      for (let i = Math.max(0, r - 1); i < Math.min(rows, r + 2); i++) {
        for (let j = Math.max(0, c - 1); j < Math.min(columns, c + 2); j++) {
          if (i !== r || j !== c) found.push(LifeBoard.grid[i][j]);
        }
      }
      cell.setNeighbours(found);
    });

    // copy the starting state if there is one
    if (typeof widthOrState !== 'number') {
      this.setState(widthOrState);
    }
  }

  // helper function, lists each cell with its row and column
  private static allCells(): [Cell, number, number][] {
    const list: [Cell, number, number][] = [];
    LifeBoard.grid.forEach((row, r) => row.forEach((cell, c) => list.push([cell, r, c])));
    return list;
  }

  // goes forward one generation
  nextGeneration(): void {
    const list = LifeBoard.allCells();
    for (const [cell] of list) cell.determineNext();
    for (const [cell] of list) cell.moveOn();
  }

  // sets the board
  setState(newState: boolean[][]): void {
    for (const [cell, r, c] of LifeBoard.allCells()) cell.setState(newState[r][c]);
  }

  // gets the board
  getState(currentState: boolean[][]): void {
    for (const [cell, r, c] of LifeBoard.allCells()) currentState[r][c] = cell.getState();
  }

  // toggles one cell
  toggleCell(r: number, c: number): void {
    const cell = LifeBoard.grid[r][c];
    cell.setState(!cell.getState());
  }
}
