import { Cell } from "./Cell";

/** A bounded board of cells. */
export class LifeBoard {
  private readonly colony: Cell[][] = [];
  /** Stands for every place beyond the edge. */
  private readonly outside = new Cell();

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    if (typeof widthOrState === "object") {
      const height = widthOrState.length;
      const width = widthOrState.length;
      this.assemble(width, height);
      this.setState(widthOrState);
    } else {
      this.assemble(widthOrState, h);
    }
  }

  /** Moves on by one generation. */
  nextGeneration(): void {
    this.visit((cell) => cell.forecast());
    this.visit((cell) => cell.settle);
  }

  /** @param newState the states to copy in */
  setState(newState: boolean[][]): void {
    this.visit((cell, r, c) => cell.assign(newState[r][c]));
  }

  /** @param currentState the array to fill */
  getState(currentState: boolean[][]): void {
    this.visit((cell, r, c) => {
      currentState[r][c] = cell.isAlive();
    });
  }

  /** Flips one cell. */
  toggleState(r: number, c: number): void {
    this.colony[r][c].assign(!this.colony[r][c].isAlive());
  }

  private assemble(width: number, height: number): void {
    for (let r = 0; r < height; r += 1) {
      this.colony.push(Array.from({ length: width }, () => new Cell()));
    }
    this.visit((cell, r, c) => {
      for (let dr = -1; dr < 2; dr += 1) {
        for (let dc = -1; dc < 2; dc += 1) {
          if (dr !== 0 || dc !== 0) {
            cell.register(this.colony[r + dr]?.[c + dc] ?? this.outside);
          }
        }
      }
    });
  }

  private visit(action: (cell: Cell, r: number, c: number) => void): void {
    this.colony.forEach((row, r) => row.forEach((cell, c) => action(cell, r, c)));
  }
}
