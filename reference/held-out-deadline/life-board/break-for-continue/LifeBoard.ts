import { Cell } from './Cell';

export class LifeBoard {
  private cellArray: Cell[][] = [];
  sizeX = 0;
  sizeY = 0;

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    if (typeof widthOrState === 'number') {
      this.sizeX = widthOrState;
      this.sizeY = h;
      this.makeBoard();
    } else {
      this.sizeX = widthOrState[0].length;
      this.sizeY = widthOrState.length;
      this.makeBoard();
      this.setState(widthOrState);
    }
  }

  makeBoard() {
    var i, j;
    for (i = 0; i < this.sizeY; i++) {
      this.cellArray[i] = [];
      for (j = 0; j < this.sizeX; j++) this.cellArray[i][j] = new Cell();
    }
    for (i = 0; i < this.sizeY; i++) {
      for (j = 0; j < this.sizeX; j++) this.doNeighbours(i, j);
    }
    //console.log(this.cellArray);
  }

  doNeighbours(row: number, col: number) {
    for (var i = row - 1; i < row + 2; i++) {
      for (var j = col - 1; j < col + 2; j++) {
        if (i === row && j === col) break;
        if (i > -1 && j > -1 && i < this.sizeY && j < this.sizeX) {
          //console.log("adding", i, j);
          this.cellArray[row][col].pushNb(this.cellArray[i][j]);
        }
      }
    }
  }

  nextGeneration(): void {
    var i, j;
    for (i = 0; i < this.sizeY; i++) for (j = 0; j < this.sizeX; j++) this.cellArray[i][j].calcSt();
    //console.log("HERE");
    for (i = 0; i < this.sizeY; i++) for (j = 0; j < this.sizeX; j++) this.cellArray[i][j].copySt();
  }

  setState(newState: boolean[][]): void {
    for (var i = 0; i < this.sizeY; i++) for (var j = 0; j < this.sizeX; j++) this.cellArray[i][j].setSt(newState[i][j]);
  }

  getState(currentState: boolean[][]): void {
    for (var i = 0; i < this.sizeY; i++) for (var j = 0; j < this.sizeX; j++) currentState[i][j] = this.cellArray[i][j].getSt();
  }

  toggleState(r: number, c: number): void {
    this.cellArray[r][c].setSt(!this.cellArray[r][c].getSt());
  }
}
