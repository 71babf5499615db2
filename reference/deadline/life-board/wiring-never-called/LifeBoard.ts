import { Cell } from './Cell';

export class LifeBoard {
  private cellGrid: Cell[][];
  private numberOfRows: number;
  private numberOfColumns: number;

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    this.numberOfRows = typeof widthOrState === 'number' ? h : widthOrState.length;
    this.numberOfColumns = typeof widthOrState === 'number' ? widthOrState : widthOrState[0].length;
    this.cellGrid = [];
    for (let rowIndex = 0; rowIndex < this.numberOfRows; rowIndex++) {
      this.cellGrid[rowIndex] = [];
      for (let columnIndex = 0; columnIndex < this.numberOfColumns; columnIndex++) {
        const initial = typeof widthOrState === 'number' ? false : widthOrState[rowIndex][columnIndex];
        this.cellGrid[rowIndex][columnIndex] = new Cell(initial);
      }
    }
  }

  private assignNeighbors(): void {
    for (let rowIndex = 0; rowIndex < this.numberOfRows; rowIndex++) {
      for (let columnIndex = 0; columnIndex < this.numberOfColumns; columnIndex++) {
        for (let otherRow = rowIndex - 1; otherRow <= rowIndex + 1; otherRow++) {
          for (let otherColumn = columnIndex - 1; otherColumn <= columnIndex + 1; otherColumn++) {
            const rowOk = otherRow >= 0 && otherRow < this.numberOfRows;
            const columnOk = otherColumn >= 0 && otherColumn < this.numberOfColumns;
            const isSelf = otherRow === rowIndex && otherColumn === columnIndex;
            if (rowOk && columnOk && !isSelf) {
              this.cellGrid[rowIndex][columnIndex].addNeighborCell(this.cellGrid[otherRow][otherColumn]);
            }
          }
        }
      }
    }
  }

  public nextGeneration(): void {
    const allCells = this.cellGrid.flat();
    for (const oneCell of allCells) {
      oneCell.calculateStateNext();
    }
    for (const oneCell of allCells) {
      oneCell.applyStateNext();
    }
  }

  public setState(newState: boolean[][]): void {
    for (let rowIndex = 0; rowIndex < this.numberOfRows; rowIndex++) {
      for (let columnIndex = 0; columnIndex < this.numberOfColumns; columnIndex++) {
        newState[rowIndex][columnIndex] = this.cellGrid[rowIndex][columnIndex].getStateNow();
      }
    }
  }

  public getState(currentState: boolean[][]): void {
    for (let rowIndex = 0; rowIndex < this.numberOfRows; rowIndex++) {
      for (let columnIndex = 0; columnIndex < this.numberOfColumns; columnIndex++) {
        currentState[rowIndex][columnIndex] = this.cellGrid[rowIndex][columnIndex].getStateNow();
      }
    }
  }

  public toggleState(r: number, c: number): void {
    const chosenCell = this.cellGrid[r][c];
    chosenCell.setStateNow(!chosenCell.getStateNow());
  }
}
