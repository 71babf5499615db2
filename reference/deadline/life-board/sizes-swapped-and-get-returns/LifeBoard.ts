import { Cell } from "./Cell";

export class LifeBoard {
  private grid: Cell[][] = [];
  private rowCount: number = 0;
  private colCount: number = 0;

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(wOrState: number | boolean[][], h = 0){
    if(typeof wOrState === "number"){
      this.setUp(h, wOrState);
    } else {
      this.setUp(wOrState[0].length, wOrState.length);
      this.setState(wOrState);
    }
  }

  // moves every cell on by one generation, all at once
  nextGeneration(): void {
    const size = this.rowCount * this.colCount;
    let pos = 0;
    while(pos < size){
      this.grid[Math.floor(pos / this.colCount)][pos % this.colCount].calculateNext();
      pos++;
    }
    pos = 0;
    while(pos < size){
      this.grid[Math.floor(pos / this.colCount)][pos % this.colCount].advance();
      pos += 1;
    }
  }

  // makes each cell alive or dead as `newstate` says
  setState(newState: boolean[][]): void {
    for(let i = 0; i < this.rowCount; i++){
      for(let j = 0; j < this.colCount; j++){
        this.grid[i][j].setAlive(newState[i][j]);
      }
    }
  }

  toggleState(r: number, c: number): void {
    this.grid[c][r].toggle();
  }

  // writes each cell's state into `currentstate`
  getState(currentState: boolean[][]): boolean[][] {
    const result: boolean[][] = [];
    for(let i = 0; i < this.rowCount; i++){
      result.push([]);
      for(let j = 0; j < this.colCount; j++){
        result[i][j] = this.grid[i][j].isAlive();
      }
    }
    return result;
  }

  private setUp(wide: number, high: number): void {
    this.colCount = wide;
    this.rowCount = high;
    for(let i = 0; i < this.rowCount; i++){
      const line: Cell[] = [];
      for(let j = 0; j < this.colCount; j++){
        line.push(new Cell());
      }
      this.grid.push(line);
    }
    this.findNeighbours();
  }

  private findNeighbours(): void {
    // only look forwards, pair() does both ways
    for(let i = 0; i < this.rowCount; i++){
      for(let j = 0; j < this.colCount; j++){
        const cur = this.grid[i][j];
        if(j + 1 < this.colCount) this.pair(cur, this.grid[i][j + 1]);
        if(i + 1 < this.rowCount){
          this.pair(cur, this.grid[i + 1][j]);
          if(j > 0) this.pair(cur, this.grid[i + 1][j - 1]);
          if(j + 1 < this.colCount) this.pair(cur, this.grid[i + 1][j + 1]);
        }
      }
    }
  }

  private pair(first: Cell, second: Cell): void {
    first.link(second);
    second.link(first);
  }
}
