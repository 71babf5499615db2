import { Cell } from "./Cell";

export class LifeBoard {
  private matrix: Cell[][] = [];
  private rows: number = 0;
  private cols: number = 0;

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(wOrState: number | boolean[][], h = 0) {
    let given: boolean[][] | null = null;
    if (typeof wOrState == "number") {
      this.cols = wOrState;
      this.rows = h;
    } else {
      given = wOrState;
      this.cols = given[0].length;
      this.rows = given.length;
    }

    for (let i = 0; i < this.rows; i++) {
      const line: Cell[] = [];
      for (let j = 0; j < this.cols; j++) {
        line.push(new Cell(false));
      }
      this.matrix.push(line);
    }

    for (let i = 0; i < this.rows; i++) {
      const near: Cell[] = [];
      for (let j = 0; j < this.cols; j++) {
        const hasLeft = j > 0;
        const hasRight = j < this.cols - 1;
        if (i > 0) {
          const above = this.matrix[i - 1];
          near.push(above[j]);
          if (hasLeft) near.push(above[j - 1]);
          if (hasRight) near.push(above[j + 1]);
        }
        if (hasLeft) near.push(this.matrix[i][j - 1]);
        if (hasRight) near.push(this.matrix[i][j + 1]);
        if (i < this.rows - 1) {
          const below = this.matrix[i + 1];
          near.push(below[j]);
          if (hasLeft) near.push(below[j - 1]);
          if (hasRight) near.push(below[j + 1]);
        }
        for (const item of near) {
          this.matrix[i][j].link(item);
        }
      }
    }

    if (given != null) {
      this.setState(given);
    }
  }

  nextGeneration() {
    const all = this.matrix.flat();
    for (const one of all) one.findNextStaet();
    for (const one of all) one.applyNext();
  }

  setState(newState: boolean[][]) {
    for (let i = 0; i < this.rows; i++) {
      for (let j = 0; j < this.cols; j++) {
        if (newState[i][j] == true) {
          this.matrix[i][j].setTo(true);
        } else {
          this.matrix[i][j].setTo(false);
        }
      }
    }
  }

  getState(currentState: boolean[][]) {
    for (let i = 0; i < this.rows; i++) {
      for (let j = 0; j < this.cols; j++) {
        currentState[i][j] = this.matrix[i][j].getValue();
      }
    }
  }

  toggleState(r: number, c: number) {
    this.matrix[r][c].flip();
  }
}
