// Game of Life board
import { Cell } from "./Cell.js";

export class LifeBoard {
  private squares: Cell[][] = [];
  private rows = 0;
  private cols = 0;

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0){
    if(typeof widthOrState === "number"){
      this.cols = widthOrState;
      this.rows = h;
    } else {
      this.rows = widthOrState.length;
      this.cols = widthOrState[0].length;
    }
    this.fillBoard();
    this.findNeighbours();
    if(typeof widthOrState !== "number"){
      this.setState(widthOrState);
    }
  }

  /** Fills the grid. */
  private fillBoard(): void {
    this.squares = Array.from({ length: this.rows }, () => Array.from({ length: this.cols }, () => new Cell(false)));
  }

  /** Tells each cell who is next to it. */
  private findNeighbours(): void {
    // only look forwards, pair() does both ways
    for(let i = 0; i < this.rows; i++){
      for(let j = 0; j < this.cols; j++){
        const cur = this.squares[i][j];
        if(j + 1 < this.cols) this.pair(cur, this.squares[i][j + 1]);
        if(i + 1 < this.rows){
          this.pair(cur, this.squares[i + 1][j]);
          if(j > 0) this.pair(cur, this.squares[i + 1][j - 1]);
          if(j + 1 < this.cols) this.pair(cur, this.squares[i + 1][j + 1]);
        }
      }
    }
  }

  private pair(first: Cell, second: Cell): void {
    first.addAdjacent(second);
  }

  private firstPass(){
    for(let i = 0; i < this.rows; i++){
      for(let j = 0; j < this.cols; j++){
        this.squares[i][j].prepare();
      }
    }
  }

  private secondPass(){
    for(let i = 0; i < this.rows; i++){
      for(let j = 0; j < this.cols; j++){
        this.squares[i][j].advance();
      }
    }
  }

  /** Writes each cell's state into `currentState`. */
  getState(currentState: boolean[][]): void {
    for(let i = 0; i < this.rows; i++){
      for(let j = 0; j < this.cols; j++){
        if(this.squares[i][j].getValue()){
          currentState[i][j] = true;
        } else {
          currentState[i][j] = false;
        }
      }
    }
  }

  /** Flips the cell at row `r`, column `c`. */
  toggleState(r: number, c: number): void {
    this.squares[r][c].invert();
  }

  /** Moves every cell on by one generation, all at once. */
  nextGeneration(): void {
    this.firstPass();
    this.secondPass();
  }

  /** Makes each cell alive or dead as `newState` says. */
  setState(newState: boolean[][]): void {
    for(let i = 0; i < newState.length; i++){
      for(let j = 0; j < newState[i].length; j++){
        const wanted = newState[i][j];
        this.squares[i][j].setAlive(wanted);
      }
    }
  }
}
