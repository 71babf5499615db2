import { Cell } from './Cell';

export class LifeBoard {
  private allOfTheCells: Cell[][] = [];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    if (typeof widthOrState === 'number') {
      this.buildTheBoard(widthOrState, h);
    } else {
      this.buildTheBoard(widthOrState[0].length, widthOrState.length);
      this.setState(widthOrState);
    }
  }

  private buildTheBoard(boardWidth: number, boardHeight: number): void {
    for (let rowNumber = 0; rowNumber < boardHeight; rowNumber++) {
      const newRow: Cell[] = [];
      for (let columnNumber = 0; columnNumber < boardWidth; columnNumber++) {
        newRow.push(new Cell());
      }
      this.allOfTheCells.push(newRow);
    }
    for (let rowNumber = 0; rowNumber < boardHeight; rowNumber++) {
      for (let columnNumber = 0; columnNumber < boardWidth; columnNumber++) {
        const middleCell = this.allOfTheCells[rowNumber][columnNumber];
        for (let otherRow = rowNumber - 1; otherRow <= rowNumber + 1; otherRow++) {
          for (let otherColumn = columnNumber - 1; otherColumn <= columnNumber + 1; otherColumn++) {
            const rowIsOkay = otherRow >= 0 && otherRow < boardHeight;
            const columnIsOkay = otherColumn >= 0 && otherColumn < boardWidth;
            if (rowIsOkay && columnIsOkay && this.allOfTheCells[otherRow][otherColumn] !== middleCell) {
              middleCell.addCellToNeighbours(this.allOfTheCells[otherRow][otherColumn]);
            }
          }
        }
      }
    }
  }

  nextGeneration(): void {
    for (const oneRow of this.allOfTheCells) {
      for (const oneCell of oneRow) {
        oneCell.figureOutNextTurn();
      }
    }
    for (const oneRow of this.allOfTheCells) {
      for (const oneCell of oneRow) {
        oneCell.goToNextTurn();
      }
    }
  }

  setState(newState: boolean[][]): void {
    for (let rowNumber = 0; rowNumber < newState.length; rowNumber++) {
      for (let columnNumber = 0; columnNumber < newState[0].length; columnNumber++) {
        if (newState[rowNumber][columnNumber]) {
          this.allOfTheCells[rowNumber][columnNumber].changeAliveTo(true);
        }
      }
    }
  }

  getState(currentState: boolean[][]): void {
    for (let rowNumber = 0; rowNumber < currentState.length; rowNumber++) {
      for (let columnNumber = 0; columnNumber < currentState[0].length; columnNumber++) {
        currentState[rowNumber][columnNumber] = this.allOfTheCells[rowNumber][columnNumber].checkIfAlive();
      }
    }
  }

  toggleState(r: number, c: number): void {
    const chosenCell = this.allOfTheCells[r][c];
    chosenCell.changeAliveTo(!chosenCell.checkIfAlive());
  }
}
