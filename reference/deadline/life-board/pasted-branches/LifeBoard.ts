import { Cell } from './Cell';

export class LifeBoard {
  private myCells: Cell[][] = [];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    if (typeof widthOrState === 'number') {
      // they gave me numbers
      for (let r = 0; r < h; r++) {
        this.myCells.push([]);
        for (let c = 0; c < widthOrState; c++) {
          this.myCells[r].push(new Cell());
        }
      }
      for (let r = 0; r < h; r++) {
        for (let c = 0; c < widthOrState; c++) {
          for (let a = r - 1; a <= r + 1; a++) {
            for (let b = c - 1; b <= c + 1; b++) {
              if (this.exists(a, b) && (a !== r || b !== c)) {
                this.myCells[r][c].addOne(this.myCells[a][b]);
              }
            }
          }
        }
      }
    } else {
      // they gave me an array
      for (let r = 0; r < widthOrState.length; r++) {
        this.myCells.push([]);
        for (let c = 0; c < widthOrState[0].length; c++) {
          this.myCells[r].push(new Cell());
        }
      }
      for (let r = 0; r < widthOrState.length; r++) {
        for (let c = 0; c < widthOrState[0].length; c++) {
          for (let a = r - 1; a <= r + 1; a++) {
            for (let b = c - 1; b <= c + 1; b++) {
              if (this.exists(a, b) && (a !== r || b !== c)) {
                this.myCells[r][c].addOne(this.myCells[a][b]);
              }
            }
          }
        }
      }
      this.setState(widthOrState);
    }
  }

  // is there a cell there?
  private exists(r: number, c: number) {
    return r > 0 && c >= 0 && r < this.myCells.length && c < this.myCells[0].length;
  }

  nextGeneration(): void {
    // everybody thinks...
    for (const row of this.myCells) {
      for (const cell of row) {
        cell.figureOut();
      }
    }
    // ...then everybody changes
    for (const row of this.myCells) {
      for (const cell of row) {
        cell.switchOver();
      }
    }
  }

  setState(newState: boolean[][]): void {
    for (let r = 0; r < this.myCells.length; r++) {
      for (let c = 0; c < this.myCells[r].length; c++) {
        this.myCells[r][c].makeIt(newState[r][c]);
      }
    }
  }

  getState(currentState: boolean[][]): void {
    for (let r = 0; r < this.myCells.length; r++) {
      for (let c = 0; c < this.myCells[r].length; c++) {
        currentState[r][c] = this.myCells[r][c].amIAlive();
      }
    }
  }

  toggleState(r: number, c: number): void {
    this.myCells[r][c].makeIt(!this.myCells[r][c].amIAlive());
  }
}
