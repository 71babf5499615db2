import { Cell } from './Cell.js';

export class LifeBoard {
  private arr: Cell[][] = [];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(ws: number | boolean[][], h = 0) {
    var W = typeof ws == "number" ? ws : ws[0].length;
    var H = typeof ws == "number" ? h : ws.length;
    for (var i = 0; i < H; i++) {
      this.arr[i] = [];
      for (var j = 0; j < W; j++) this.arr[i][j] = new Cell();
    }
    for (var i = 0; i < H; i++)
      for (var j = 0; j < W; j++)
        for (var a = -1; a <= 1; a++)
          for (var b = -1; b <= 1; b++)
            if (!(a == 0 && b == 0) && i+a >= 0 && i+a < H && j+b >= 0 && j+b < W)
              this.arr[i][j].push(this.arr[i+a][j+b]);

    // blinker
    if (W > 2 && H > 2) {
      this.arr[1][0].set(true);
      this.arr[1][1].set(true);
      this.arr[1][2].set(true);
    }
    console.log("made board " + W + "x" + H);

    if (typeof ws != "number") this.setState(ws);
  }

  nextGeneration(): void {
    console.log("HERE");
    for (var row of this.arr) for (var c of row) c.rules();
    for (var row of this.arr) for (var c of row) c.swap();
  }

  setState(newState: boolean[][]): void {
    for (var i = 0; i < this.arr.length; i++)
      for (var j = 0; j < this.arr[0].length; j++)
        this.arr[i][j].set(newState[i][j]);
  }

  getState(currentState: boolean[][]): void {
    for (var i = 0; i < this.arr.length; i++)
      for (var j = 0; j < this.arr[0].length; j++)
        currentState[i][j] = this.arr[i][j].get();
  }

  toggleState(r: number, c: number): void {
    this.arr[r][c].set(!this.arr[r][c].get());
  }
}
