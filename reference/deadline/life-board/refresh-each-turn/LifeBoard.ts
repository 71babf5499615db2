import { Cell } from "./Cell";

export class LifeBoard {
  private cells: Cell[][];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(...args: [number, number] | [boolean[][]]) {
    if (args.length === 2) {
      this.cells = this.createCells(args[0], args[1]);
    } else {
      this.cells = this.createCells(args[0][0].length, args[0].length);
      this.setState(args[0]);
    }
    this.findNeighbors();
  }

  createCells(w: number, h: number) {
    return [...Array(h)].map(() => [...Array(w)].map(() => new Cell()));
  }

  blockAround(r: number, c: number) {
    return this.cells
      .slice(Math.max(r - 1, 0), r + 2)
      .flatMap((row) => row.slice(Math.max(c - 1, 0), c + 2));
  }

  findNeighbors() {
    this.cells.forEach((row, r) => {
      row.forEach((cell, c) => {
        cell.addNeighbors(this.blockAround(r, c).filter((other) => other !== cell));
      });
    });
  }

  nextGeneration(): void {
    this.findNeighbors();
    this.cells.flat().map((cell) => cell.findNext());
    this.cells.flat().map((cell) => cell.useNext());
  }

  setState(newState: boolean[][]): void {
    this.cells.forEach((row, r) => {
      row.forEach((cell, c) => cell.setAlive(newState[r][c]));
    });
  }

  getState(currentState: boolean[][]): void {
    this.cells.forEach((row, r) => {
      row.forEach((cell, c) => {
        if (cell.checkAlive()) currentState[r][c] = true;
      });
    });
  }

  toggleState(r: number, c: number): void {
    this.cells[r][c].setAlive(this.cells[r][c].checkAlive() ? false : true);
  }
}
