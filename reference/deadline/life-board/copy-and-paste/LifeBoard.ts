// Lab 6 - LifeBoard class
import { Cell } from './Cell';

export class LifeBoard {
  private grid: Cell[][] = [];
  private width: number;
  private height: number;

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    if (typeof widthOrState === 'number') {
      // we were given a size
      this.width = widthOrState;
      this.height = h;
      for (let row = 0; row < this.height; row++) {
        this.grid.push([]);
        for (let col = 0; col < this.width; col++) {
          this.grid[row].push(new Cell(false));
        }
      }
      for (let row = 0; row < this.height; row++) {
        for (let col = 0; col < this.width; col++) {
          for (let a = Math.max(row - 1, 0); a < Math.min(row + 2, this.height); a++) {
            for (let b = Math.max(col - 1, 0); b < Math.min(col + 2, this.width); b++) {
              this.grid[row][col].addNeighbour(this.grid[a][b]);
            }
          }
        }
      }
    } else {
      // we were given an array
      this.width = widthOrState[0].length;
      this.height = widthOrState.length;
      for (let row = 0; row < this.height; row++) {
        this.grid.push([]);
        for (let col = 0; col < this.width; col++) {
          this.grid[row].push(new Cell(widthOrState[row][col]));
        }
      }
      for (let row = 0; row < this.height; row++) {
        for (let col = 0; col < this.width; col++) {
          for (let a = Math.max(row - 1, 0); a < Math.min(row + 2, this.height); a++) {
            for (let b = Math.max(col - 1, 0); b < Math.min(col + 2, this.width); b++) {
              this.grid[row][col].addNeighbour(this.grid[a][b]);
            }
          }
        }
      }
    }
  }

  // goes forward one turn
  nextGeneration(): void {
    for (let row = 0; row < this.height; row++) {
      for (let col = 0; col < this.width; col++) {
        this.grid[row][col].decide();
        this.grid[row][col].change();
      }
    }
  }

  // array -> board
  setState(newState: boolean[][]): void {
    for (let row = 0; row < this.height; row++) {
      for (let col = 0; col < this.width; col++) {
        this.grid[row][col].setAlive(newState[row][col]);
      }
    }
  }

  // board -> array
  getState(currentState: boolean[][]): void {
    for (let row = 0; row < this.height; row++) {
      for (let col = 0; col < this.width; col++) {
        currentState[row][col] = this.grid[row][col].getAlive();
      }
    }
  }

  toggleState(r: number, c: number): void {
    this.grid[r][c].setAlive(!this.grid[r][c].getAlive());
  }
}
