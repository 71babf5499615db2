import { Cell } from './Cell';

export class LifeBoard {
  private matrix: Cell[][] = [];
  // Stands in for anything past the edge. It is always dead.
  private ghost: Cell = new Cell();

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    if (typeof widthOrState === 'number') {
      this.create(widthOrState, h);
    } else {
      const height = widthOrState.length;
      const width = widthOrState[0].length;
      this.create(width, height);
    }
  }

  public nextGeneration(): void {
    this.matrix.flat().forEach((cell) => cell.lookAround());
    this.matrix.flat().forEach((cell) => cell.update());
  }

  public setState(newState: boolean[][]): void {
    newState.forEach((values, r) => {
      values.forEach((value, c) => this.cellAt(r, c).setAlive(value));
    });
  }

  public getState(currentState: boolean[][]): void {
    this.matrix.forEach((cells, r) => {
      cells.forEach((cell, c) => {
        currentState[r][c] = cell.isAlive();
      });
    });
  }

  public toggleState(r: number, c: number): void {
    const cell = this.cellAt(r, c);
    cell.setAlive(!cell.isAlive());
  }

  private cellAt(r: number, c: number): Cell {
    return this.matrix[r]?.[c] ?? this.ghost;
  }

  private create(width: number, height: number): void {
    for (let r = 0; r < height; r++) {
      this.matrix[r] = [];
      for (let c = 0; c < width; c++) {
        this.matrix[r][c] = new Cell();
      }
    }
    for (let r = 0; r < height; r++) {
      for (let c = 0; c < width; c++) {
        this.cellAt(r, c).surroundWith([
          this.cellAt(r - 1, c), // N
          this.cellAt(r - 1, c + 1), // NE
          this.cellAt(r, c + 1), // E
          this.cellAt(r + 1, c + 1), // SE
          this.cellAt(r + 1, c), // S
          this.cellAt(r + 1, c - 1), // SW
          this.cellAt(r, c - 1), // W
          this.cellAt(r - 1, c - 1), // NW
        ]);
      }
    }
  }
}
