import { Cell } from "./Cell";

export class LifeBoard {
  private matrix: Cell[][] = [];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    if (typeof widthOrState === "number") {
      widthOrState = Array(h).fill(Array(widthOrState).fill(false));
    }
    this.setState(widthOrState);
    this.introduceNeighbors();
  }

  private introduceNeighbors(): void {
    this.matrix.forEach((row, r) => {
      row.forEach((cell, c) => {
        const above = this.matrix[r - 1] ?? [];
        const below = this.matrix[r + 1] ?? [];
        const maybe = [above[c - 1], above[c], above[c + 1], row[c - 1], row[c + 1], below[c - 1], below[c], below[c + 1]];
        cell.giveNeighbors(maybe.filter(Boolean));
      });
    });
  }

  nextGeneration(): void {
    this.matrix.map((row) => row.map((cell) => cell.findNext()));
    this.matrix.map((row) => row.map((cell) => cell.useNext()));
  }

  setState(newState: boolean[][]): void {
    this.matrix = newState.map((row) => row.map((value) => new Cell(value)));
  }

  getState(currentState: boolean[][]): void {
    this.matrix.forEach((row, r) => {
      row.forEach((cell, c) => {
        currentState[r][c] = cell.getStatus();
      });
    });
  }

  toggleCell(r: number, c: number): void {
    this.matrix[r][c].toggle();
  }
}
