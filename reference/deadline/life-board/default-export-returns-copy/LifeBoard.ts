import { Cell } from "./Cell";

class LifeBoard {
  private matrix: Cell[][];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(input: number | boolean[][], h = 0) {
    const [width, height] =
      typeof input === "number" ? [input, h] : [input[0].length, input.length];

    this.matrix = [...Array(height)].map(() => [...Array(width)].map(() => new Cell()));

    this.matrix.forEach((row, i) => {
      const above = this.matrix[i - 1] ?? [];
      const below = this.matrix[i + 1] ?? [];
      row.forEach((cell, j) => {
        cell.setAdjacent(
          [
            above[j - 1], above[j], above[j + 1],
            row[j - 1], row[j + 1],
            below[j - 1], below[j], below[j + 1],
          ].filter(Boolean)
        );
      });
    });

    if (typeof input !== "number") this.setState(input);
  }

  nextGeneration() {
    this.matrix.map((row) => row.map((cell) => cell.compute()));
    this.matrix.map((row) => row.map((cell) => cell.apply()));
  }

  setState(newState: boolean[][]) {
    this.matrix.map((row, i) => row.map((cell, j) => cell.setActive(newState[i][j])));
  }

  getState(currentState: boolean[][]) {
    return this.matrix.map((row) => row.map((cell) => cell.isActive()));
  }

  toggleState(r: number, c: number) {
    const target = this.matrix[r][c];
    target.setActive(!target.isActive());
  }
}

export default LifeBoard;
