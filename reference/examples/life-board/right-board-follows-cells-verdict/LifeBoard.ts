import { Cell, Fate } from './Cell';

export class LifeBoard {
  private cells: Cell[][] = [];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(a: number | boolean[][], b?: number) {
    if (typeof a === 'number') {
      this.build(b!, a);
    } else {
      this.build(a.length, a[0].length);
      this.setState(a);
    }
  }

  private build(rows: number, cols: number): void {
    for (let r = 0; r < rows; r++) {
      this.cells.push([]);
      for (let c = 0; c < cols; c++) this.cells[r].push(new Cell());
    }
    for (let r = 0; r < rows; r++) {
      for (let c = 0; c < cols; c++) {
        for (let i = r - 1; i <= r + 1; i++) {
          for (let j = c - 1; j <= c + 1; j++) {
            if (i === r && j === c) continue;
            if (i >= 0 && i < rows && j >= 0 && j < cols) {
              this.cells[r][c].addNeighbor(this.cells[i][j]);
            }
          }
        }
      }
    }
  }

  nextGeneration(): void {
    const fates = this.cells.flat().map((cell) => ({ cell, fate: cell.prepare() }));
    for (const { cell, fate } of fates) {
      switch (fate) {
        case Fate.Born:
          cell.beBorn();
          break;
        case Fate.Starved:
        case Fate.Crowded:
          cell.die();
          break;
      }
    }
  }

  setState(newState: boolean[][]): void {
    for (let r = 0; r < this.cells.length; r++) {
      for (let c = 0; c < this.cells[r].length; c++) {
        this.cells[r][c].setAlive(newState[r][c]);
      }
    }
  }

  getState(currentState: boolean[][]): void {
    for (let r = 0; r < this.cells.length; r++) {
      for (let c = 0; c < this.cells[r].length; c++) {
        currentState[r][c] = this.cells[r][c].isAlive();
      }
    }
  }

  toggleState(r: number, c: number): void {
    const cell = this.cells[r][c];
    cell.setAlive(!cell.isAlive());
  }
}
