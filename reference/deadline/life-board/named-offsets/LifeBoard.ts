import { Cell } from "./Cell";

const offsets = [
  { down: -1, right: -1 },
  { down: -1, right: 0 },
  { down: -1, right: 1 },
  { down: 0, right: -1 },
  { down: 0, right: 1 },
  { down: 1, right: -1 },
  { down: 1, right: 0 },
];

export class LifeBoard {
  private cells: Cell[][] = [];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    let pattern: boolean[][] = [];
    if (typeof widthOrState === "number") {
      for (let i = 0; i < h; i++) {
        pattern.push(new Array(widthOrState).fill(false));
      }
    } else {
      pattern = widthOrState;
    }

    for (let r = 0; r < pattern.length; r++) {
      this.cells[r] = [];
      for (let c = 0; c < pattern[r].length; c++) {
        this.cells[r][c] = new Cell(`${r},${c}`, pattern[r][c]);
      }
    }

    for (let r = 0; r < pattern.length; r++) {
      for (let c = 0; c < pattern[r].length; c++) {
        for (const o of offsets) {
          const row = this.cells[r + o.down];
          if (row !== undefined && row[c + o.right] !== undefined) {
            this.cells[r][c].connect(row[c + o.right]);
          }
        }
      }
    }
  }

  nextGeneration(): void {
    this.cells.forEach((row) => {
      row.forEach((cell) => cell.predict());
    });
    this.cells.forEach((row) => {
      row.forEach((cell) => cell.evolve());
    });
  }

  setState(newState: boolean[][]): void {
    for (let r = 0; r < newState.length; r++) {
      for (let c = 0; c < newState[r].length; c++) {
        // TODO
      }
    }
  }

  getState(currentState: boolean[][]): void {
    for (let r = 0; r < this.cells.length; r++) {
      for (let c = 0; c < this.cells[r].length; c++) {
        currentState[r][c] = this.cells[r][c].isAlive();
      }
    }
  }

  toggleState(r: number, c: number): void {
    this.cells[r][c].toggle();
  }
}
