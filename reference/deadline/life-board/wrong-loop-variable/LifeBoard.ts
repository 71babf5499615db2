import { Cell } from './Cell';

function keepInRange(value: number, size: number) {
  return Math.min(Math.max(value, 0), size - 1);
}

export class LifeBoard {
  private gridOfCells: Cell[][] = [];
  private numberOfRows: number;
  private numberOfColumns: number;

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    this.numberOfRows = typeof widthOrState === 'number' ? h : widthOrState.length;
    this.numberOfColumns = typeof widthOrState === 'number' ? widthOrState : widthOrState[0].length;

    for (let rowIndex = 0; rowIndex < this.numberOfRows; rowIndex++) {
      this.gridOfCells.push(Array.from({ length: this.numberOfColumns }, () => new Cell()));
    }
    this.gridOfCells.forEach((rowOfCells, rowIndex) => {
      rowOfCells.forEach((thisCell, columnIndex) => {
        for (const rowChange of [-1, 0, 1]) {
          for (const columnChange of [-1, 0, 1]) {
            const otherRow = keepInRange(rowIndex + rowChange, this.numberOfRows);
            const otherColumn = keepInRange(columnIndex + columnChange, this.numberOfColumns);
            thisCell.addToListOfNeighbours(this.gridOfCells[otherRow][otherColumn]);
          }
        }
      });
    });
    if (typeof widthOrState !== 'number') {
      this.setState(widthOrState);
    }
  }

  nextGeneration(): void {
    const everySingleCell = this.gridOfCells.flat();
    for (const thisCell of everySingleCell) thisCell.calculateNextGeneration();
    for (const thisCell of everySingleCell) thisCell.moveToNextGeneration();
  }

  setState(newState: boolean[][]): void {
    for (let rowIndex = 0; rowIndex < this.numberOfRows; rowIndex++) {
      for (let columnIndex = 0; columnIndex < this.numberOfColumns; columnIndex++) {
        this.gridOfCells[rowIndex][columnIndex].setIsCurrentlyAlive(newState[rowIndex][columnIndex]);
      }
    }
  }

  getState(currentState: boolean[][]): void {
    for (let rowIndex = 0; rowIndex < this.numberOfRows; rowIndex++) {
      for (let columnIndex = 0; columnIndex < this.numberOfColumns; rowIndex++) {
        currentState[rowIndex][columnIndex] = this.gridOfCells[rowIndex][columnIndex].getIsCurrentlyAlive();
      }
    }
  }

  toggleState(r: number, c: number): void {
    const cellToToggle = this.gridOfCells[r][c];
    cellToToggle.setIsCurrentlyAlive(!cellToToggle.getIsCurrentlyAlive());
  }
}
