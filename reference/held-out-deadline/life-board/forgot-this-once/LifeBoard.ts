import { Cell } from './Cell';

export class LifeBoard {
  // ---------- fields ----------
  private population: Cell[][] = [];
  private rowCount: number;
  private columnCount: number;

  // ---------- constructors ----------
  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    const sizeGiven = typeof widthOrState === 'number';
    this.rowCount = sizeGiven ? h : widthOrState.length;
    this.columnCount = sizeGiven ? widthOrState : widthOrState[0].length;
    this.createCells();
    this.connectCells();
    if (!sizeGiven) {
      this.setState(widthOrState);
    }
  }

  // ---------- public ----------
  nextGeneration(): void {
    for (const wholeRow of this.population) {
      for (const singleCell of wholeRow) {
        singleCell.calculateNextTurn();
      }
    }
    for (const wholeRow of population) {
      for (const singleCell of wholeRow) {
        singleCell.startNextTurn();
      }
    }
  }

  setState(newState: boolean[][]): void {
    for (let row = 0; row < this.rowCount; row++) {
      for (let column = 0; column < this.columnCount; column++) {
        this.population[row][column].setAlive(newState[row][column]);
      }
    }
  }

  getState(currentState: boolean[][]): void {
    for (let row = 0; row < this.rowCount; row++) {
      for (let column = 0; column < this.columnCount; column++) {
        if (this.population[row][column].getAlive()) {
          currentState[row][column] = true;
        }
      }
    }
  }

  toggleState(r: number, c: number): void {
    const wasAlive = this.population[r][c].getAlive();
    this.population[r][c].setAlive(!wasAlive);
  }

  // ---------- helpers ----------
  private createCells(): void {
    for (let row = 0; row < this.rowCount; row++) {
      const newRow: Cell[] = [];
      for (let column = 0; column < this.columnCount; column++) {
        newRow.push(new Cell());
      }
      this.population.push(newRow);
    }
  }

  private connectCells(): void {
    for (let row = 0; row < this.rowCount; row++) {
      for (let column = 0; column < this.columnCount; column++) {
        for (const otherRow of [row - 1, row, row + 1]) {
          for (const otherColumn of [column - 1, column, column + 1]) {
            const isSelf = otherRow === row && otherColumn === column;
            const isOutside =
              otherRow < 0 || otherColumn < 0 || otherRow >= this.rowCount || otherColumn >= this.columnCount;
            if (!isSelf && !isOutside) {
              this.population[row][column].addAdjacentCell(this.population[otherRow][otherColumn]);
            }
          }
        }
      }
    }
  }
}
