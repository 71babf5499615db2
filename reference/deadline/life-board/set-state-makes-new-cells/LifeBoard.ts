import { Cell } from "./Cell";

class LifeBoard {
  private matrix: Cell[][] = [];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(x: number | boolean[][], h = 0) {
    const height = typeof x === "number" ? h : x.length;
    const width = typeof x === "number" ? x : x[0].length;

    for (let i = 0; i < height; i++) {
      const line = [];
      for (let j = 0; j < width; j++) {
        line.push(new Cell(typeof x === "number" ? false : x[i][j]));
      }
      this.matrix.push(line);
    }

    // every pair gets joined both ways so I only need half of the directions
    for (let i = 0; i < height; i++) {
      for (let j = 0; j < width; j++) {
        for (const [p, q] of [[i, j + 1], [i + 1, j - 1], [i + 1, j], [i + 1, j + 1]]) {
          if (p < height && q >= 0 && q < width) {
            this.matrix[i][j].register(this.matrix[p][q]);
            this.matrix[p][q].register(this.matrix[i][j]);
          }
        }
      }
    }
  }

  nextGeneration(): void {
    this.matrix.flat().forEach((c) => c.evaluate());
    this.matrix.flat().forEach((c) => c.evolve());
  }

  setState(newState: boolean[][]): void {
    for (let i = 0; i < newState.length; i++) {
      for (let j = 0; j < newState[i].length; j++) {
        this.matrix[i][j] = new Cell(newState[i][j]);
      }
    }
  }

  getState(currentState: boolean[][]): void {
    for (let i = 0; i < this.matrix.length; i++) {
      for (let j = 0; j < this.matrix[i].length; j++) {
        currentState[i][j] = this.matrix[i][j].status();
      }
    }
  }

  toggleState(r: number, c: number): void {
    this.matrix[r][c].invert();
  }
}

export default LifeBoard;
