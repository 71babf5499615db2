// Game of Life board
import { Cell } from './Cell';

export class LifeBoard {
  private board: Cell[][] = [];
  private h = 0;
  private w = 0;

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0){
    if(typeof widthOrState === 'number'){
      this.setUp(widthOrState, h);
    } else {
      // not sure how to get the size here
      throw new Error('Not implemented');
    }
  }

  private setUp(wide: number, high: number){
    this.w = wide;
    this.h = high;
    this.board = Array.from({ length: this.h }, () => Array.from({ length: this.w }, () => new Cell(false)));
    this.setupNeighbors();
  }

  /** Tells each cell who is next to it. */
  private setupNeighbors(){
    for(let r = 0; r < this.h; r++){
      for(let c = 0; c < this.w; c++){
        const top = Math.max(0, r - 1);
        const bottom = Math.min(this.h - 1, r + 1);
        const left = Math.max(0, c - 1);
        const right = Math.min(this.w - 1, c + 1);
        for(let a = top; a < bottom; a++){
          for(let b = left; b <= right; b++){
            if(a != r || b != c){
              this.board[r][c].connect(this.board[a][b]);
            }
          }
        }
      }
    }
  }

  /** Moves every cell on by one generation, all at once. */
  nextGeneration(){
    const all = this.board.flat();
    for(const one of all) one.decide();
  }

  /** Makes each cell alive or dead as `newState` says. */
  setState(newState: boolean[][]){
    for(let r = 0; r < this.h; r++){
      for(let c = 0; c < this.w; c++){
        if(newState[r][c] == true){
          this.board[r][c].setCurrent(true);
        } else {
          this.board[r][c].setCurrent(false);
        }
      }
    }
  }

  /** Writes each cell's state into `currentState`. */
  getState(currentState: boolean[][]){
    for(let r = 0; r < currentState.length; r++){
      const out = currentState[r];
      for(let c = 0; c < out.length; c++){
        out[c] = this.board[r][c].isOn();
      }
    }
  }

  /** Flips the cell at row `r`, column `c`. */
  toggleState(r: number, c: number){
    this.board[r][c].toggle();
  }
}
