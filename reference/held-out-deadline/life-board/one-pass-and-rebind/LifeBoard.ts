import { Cell } from "./Cell";

export class LifeBoard {
  private matrix: Cell[][];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    const seed: boolean[][] =
      typeof widthOrState === "number"
        ? Array.from({ length: h }, () => Array(widthOrState).fill(false))
        : widthOrState;

    this.matrix = seed.map((row) => row.map((v) => new Cell(v)));

    this.matrix.forEach((row, r) =>
      row.forEach((cell, c) =>
        cell.attach(
          this.matrix
            .slice(Math.max(0, r - 1), r + 2)
            .flatMap((line) => line.slice(Math.max(0, c - 1), c + 2))
            .filter((other) => other !== cell),
        ),
      ),
    );
  }

  nextGeneration(): void {
    this.matrix.flat().forEach((cell) => {
      cell.evaluate();
      cell.commit();
    });
  }

  setState(newState: boolean[][]): void {
    newState.forEach((row, r) => row.forEach((v, c) => this.matrix[r][c].assign(v)));
  }

  getState(currentState: boolean[][]): void {
    currentState = this.matrix.map((row) => row.map((cell) => cell.value()));
  }

  toggleState(r: number, c: number): void {
    const cell = this.matrix[r][c];
    cell.assign(!cell.value());
  }
}
