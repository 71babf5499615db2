// When you are ready to build the board out of cells, add: import { Cell } from './Cell';
import { Cell } from './Cell';

export class LifeBoard {
  private board: Cell[][] = [];
  private w = 0;
  private h = 0;

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    if (typeof widthOrState == 'number') { this.w = widthOrState; this.h = h }
    else { this.w = widthOrState[0].length; this.h = widthOrState.length }

    for (let i = 0; i < this.h; i++) {
      this.board[i] = []
      for (let j = 0; j < this.w; j++) this.board[i][j] = new Cell()
    }
    for (let i = 0; i < this.h; i++) {
    for (let j = 0; j < this.w; j++) {
      let x = this.board[i][j]
      if (i > 0 && j > 0) x.addNeighbour(this.board[i-1][j-1])
      if (i > 0) x.addNeighbour(this.board[i-1][j])
      if (i > 0 && j < this.w-1) x.addNeighbour(this.board[i-1][j+1])
      if (j > 0) x.addNeighbour(this.board[i][j-1])
      if (j < this.w-1) x.addNeighbour(this.board[i][j+1])
      if (i < this.h-1 && j > 0) x.addNeighbour(this.board[i+1][j-1])
      if (i < this.h-1) x.addNeighbour(this.board[i+1][j])
      if (i < this.h-1 && j < this.w-1) x.addNeighbour(this.board[i+1][j+1])
      // console.log(i, j, x)
    }
    }
    if (typeof widthOrState != 'number') this.setState(widthOrState)
  }

  nextGeneration(): void {
    for (let i = 0; i < this.h; i++) for (let j = 0; j < this.w; j++) this.board[i][j].workOutNext()
    // has to be a second loop!!!
    for (let i = 0; i < this.h; i++) for (let j = 0; j < this.w; j++) this.board[i][j].moveOn()
  }

  setState(newState: boolean[][]): void {
    for (let i = 0; i < this.h; i++) {
      for (let j = 0; j < this.w; j++) {
        if (newState[i][j] == true) { this.board[i][j].setAlive(true) }
        else { this.board[i][j].setAlive(false) }
      }}
  }

  getState(currentState: boolean[][]): void {
    // currentState = []   <- didnt work
    for (let i = 0; i < this.h; i++) {
      for (let j = 0; j < this.w; j++) {
        currentState[i][j] = this.board[i][j].getAlive()
      }}
  }

  toggleState(r: number, c: number): void {
    let temp = this.board[r][c].getAlive()
    if (temp) this.board[r][c].setAlive(false)
    else this.board[r][c].setAlive(true)
  }
}
