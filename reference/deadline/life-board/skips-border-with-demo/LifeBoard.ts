import { Cell } from "./Cell";

export class LifeBoard {
  private map: Cell[][] = [];
  private nr: number = 0;
  private nc: number = 0;

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    if (typeof widthOrState === "number") { this.nr = h; this.nc = widthOrState; }
    else { this.nr = widthOrState.length; this.nc = widthOrState[0].length; }
    this.fillMap();
    this.wireMap();
    if (typeof widthOrState !== "number") { this.setState(widthOrState); }
  }

  private fillMap(): void {
    for (let r = 0; r < this.nr; r++) {
      this.map[r] = [];
      for (let c = 0; c < this.nc; c++) { this.map[r][c] = new Cell(); }
    }
  }

  private wireMap(): void {
    for (let r = 0; r < this.nr; r++) {
      for (let c = 0; c < this.nc; c++) {
        for (const step of [[0,1],[1,0],[0,-1],[-1,0],[1,1],[1,-1],[-1,1],[-1,-1]]) {
          const line = this.map[r + step[0]];
          if (line && line[c + step[1]]) { this.map[r][c].addToRing(line[c + step[1]]); }
        }
      }
    }
  }

  nextGeneration(): void {
    // stay inside so nothing goes out of bounds
    for (let r = 1; r < this.nr - 1; r++) {
      for (let c = 1; c < this.nc - 1; c++) { this.map[r][c].planMove(); }
    }
    for (const line of this.map) {
      for (const cell of line) { cell.makeMove(); }
    }
  }

  setState(newState: boolean[][]): void {
    for (let r = 0; r < this.nr; r++) {
      for (let c = 0; c < this.nc; c++) { this.map[r][c].setState(newState[r][c]); }
    }
  }

  getState(currentState: boolean[][]): void {
    for (let r = 0; r < this.nr; r++) {
      for (let c = 0; c < this.nc; c++) { currentState[r][c] = this.map[r][c].getState(); }
    }
  }

  toggleState(r: number, c: number): void {
    this.map[r][c].setState(!this.map[r][c].getState());
  }

  toString(): string {
    return this.map.map(line => line.join("")).join("\n");
  }
}

// blinker test
const test = new LifeBoard(5, 5);
test.toggleState(2, 1);
test.toggleState(2, 2);
test.toggleState(2, 3);
test.nextGeneration();
process.stdout.write(test.toString() + "\n");
