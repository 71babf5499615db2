import { Cell } from './Cell';

export class LifeBoard {
  private readonly cellMatrix: Cell[][];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    if (typeof widthOrState === 'number') {
      this.cellMatrix = LifeBoard.createMatrix(widthOrState, widthOrState);
    } else {
      this.cellMatrix = LifeBoard.createMatrix(widthOrState[0].length, widthOrState.length);
      this.setState(widthOrState);
    }
  }

  private static createMatrix(width: number, height: number): Cell[][] {
    const matrix: Cell[][] = [];
    for (let rowIndex = 0; rowIndex < height; rowIndex++) {
      matrix.push(new Array(width).fill(null).map(() => new Cell()));
    }
    for (let rowIndex = 0; rowIndex < height; rowIndex++) {
      for (let columnIndex = 0; columnIndex < width; columnIndex++) {
        LifeBoard.introduceNeighbours(matrix, rowIndex, columnIndex);
      }
    }
    return matrix;
  }

  private static introduceNeighbours(matrix: Cell[][], rowIndex: number, columnIndex: number): void {
    const centre = matrix[rowIndex][columnIndex];
    for (const otherRow of [rowIndex - 1, rowIndex, rowIndex + 1]) {
      for (const otherColumn of [columnIndex - 1, columnIndex, columnIndex + 1]) {
        const candidate = matrix[otherRow]?.[otherColumn];
        if (candidate !== undefined && candidate !== centre) {
          centre.addNeighbouringCell(candidate);
        }
      }
    }
  }

  nextGeneration(): void {
    const everyCell = this.cellMatrix.flat();
    for (const cell of everyCell) {
      cell.determineNextTurn();
    }
    for (const cell of everyCell) {
      cell.takeNextTurn();
    }
  }

  setState(newState: boolean[][]): void {
    this.cellMatrix.forEach((row, rowIndex) => {
      row.forEach((cell, columnIndex) => {
        cell.setAlive(newState[rowIndex][columnIndex]);
      });
    });
  }

  getState(currentState: boolean[][]): void {
    this.cellMatrix.forEach((row, rowIndex) => {
      row.forEach((cell, columnIndex) => {
        currentState[rowIndex][columnIndex] = cell.isAlive();
      });
    });
  }

  toggleState(r: number, c: number): void {
    const chosenCell = this.cellMatrix[r][c];
    chosenCell.setAlive(!chosenCell.isAlive());
  }
}
