// toggle doesnt seem to stick
import { Cell } from "./Cell.ts";

export class LifeBoard {
  private numCols = 0;
  private numRows = 0;
  // outer array is the rows
  private matrix: Cell[][] = [];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    if (typeof widthOrState == "number") {
      // got two numbers
      this.numCols = widthOrState;
      this.numRows = h;
      this.setup();
      this.hookUp();
    } else {
      // got an array
      this.numCols = widthOrState[0].length;
      this.numRows = widthOrState.length;
      this.setup();
      this.hookUp();
      this.setState(widthOrState);
    }
  }

  public nextGeneration(): void {
    for (let r = 0; r < this.numRows; r++) {
      for (let c = 0; c < this.numCols; c++) {
        this.matrix[r][c].calcNext();
      }
    }
    for (let r = 0; r < this.numRows; r++) {
      for (let c = 0; c < this.numCols; c++) {
        this.matrix[r][c].apply();
      }
    }
  }

  public setState(newState: boolean[][]): void {
    for (let r = 0; r < this.numRows; r++) {
      for (let c = 0; c < this.numCols; c++) {
        this.matrix[r][c].setAlive(newState[r][c]);
      }
    }
  }

  public getState(currentState: boolean[][]): void {
    for (let r = 0; r < this.numRows; r++) {
      for (let c = 0; c < this.numCols; c++) {
        currentState[r][c] = this.matrix[r][c].getAlive();
        // done with this one
        this.matrix[r][c].setAlive(false);
      }
    }
  }

  public toggleState(r: number, c: number): void {
    const cell = new Cell();
    const old = this.matrix[r][c].getAlive();
    cell.setAlive(!old);
  }

  private setup(): void {
    for (let r = 0; r < this.numRows; r++) {
      this.matrix[r] = [];
      for (let c = 0; c < this.numCols; c++) {
        this.matrix[r][c] = new Cell();
      }
    }
  }

  private hookUp(): void {
    // link both ways so I only need 4 directions
    for (let r = 0; r < this.numRows; r++) {
      for (let c = 0; c < this.numCols; c++) {
        const here = this.matrix[r][c];
        if (c + 1 < this.numCols) {
          const east = this.matrix[r][c + 1];
          here.link(east);
          east.link(here);
        }
        if (r + 1 < this.numRows) {
          const south = this.matrix[r + 1][c];
          here.link(south);
          south.link(here);
        }
        if (r + 1 < this.numRows && c + 1 < this.numCols) {
          const southEast = this.matrix[r + 1][c + 1];
          here.link(southEast);
          southEast.link(here);
        }
        if (r + 1 < this.numRows && c > 0) {
          const southWest = this.matrix[r + 1][c - 1];
          here.link(southWest);
          southWest.link(here);
        }
      }
    }
  }
}
