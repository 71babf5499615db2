/*
 * Sorry, did not get to everything
 * [x] size constructor
 * [ ] array constructor
 * [x] nextGeneration
 * [x] set / get / toggle
 */
import { Cell } from './Cell';

export class LifeBoard {
  private allCells: Cell[][] = [];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    if (typeof widthOrState === 'number') {
      this.populate(widthOrState, h);
    } else {
      throw new Error('Not implemented');
    }
  }

  private populate(width: number, height: number): void {
    for (let down = 0; down < height; down++) {
      this.allCells.push([]);
      for (let over = 0; over < width; over++) {
        this.allCells[down].push(new Cell());
      }
    }
    // start at 1 so it cant go out of bounds
    for (let down = 1; down < height - 1; down++) {
      for (let over = 1; over < width - 1; over++) {
        for (let a = -1; a <= 1; a++) {
          for (let b = -1; b <= 1; b++) {
            if (a !== 0 || b !== 0) {
              this.allCells[down][over].remember(this.allCells[down + a][over + b]);
            }
          }
        }
      }
    }
  }

  public nextGeneration(): void {
    for (const cell of this.allCells.flat()) {
      cell.lookAhead();
    }
    for (const cell of this.allCells.flat()) {
      cell.stepAhead();
    }
  }

  public setState(newState: boolean[][]): void {
    for (let down = 0; down < this.allCells.length; down++) {
      for (let over = 0; over < this.allCells[down].length; over++) {
        this.allCells[down][over].overwrite(newState[down][over]);
      }
    }
  }

  public getState(currentState: boolean[][]): void {
    for (let down = 0; down < this.allCells.length; down++) {
      for (let over = 0; over < this.allCells[down].length; over++) {
        currentState[down][over] = this.allCells[down][over].report();
      }
    }
  }

  public toggleState(r: number, c: number): void {
    const opposite = !this.allCells[r][c].report();
    this.allCells[r][c].overwrite(opposite);
  }
}
