import { Cell } from "./Cell";

export class LifeBoard {
  private area: Cell[][] = [];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    const isSize = typeof widthOrState === "number";
    const W = isSize ? widthOrState : widthOrState[0].length;
    const H = isSize ? h : widthOrState.length;

    for (let r = 0; r < H; r++) {
      this.area[r] = [];
      for (let c = 0; c < W; c++) {
        this.area[r][c] = new Cell(r * W + c);
      }
    }

    for (let r = 0; r < H; r++) {
      for (let c = 0; c < W; c++) {
        for (let v = -1; v <= 1; v++) {
          for (let u = -1; u <= 1; u++) {
            if (v === 0 || u === 0) continue; // not itself
            if (r + v < 0 || r + v >= H) continue;
            if (c + u < 0 || c + u >= W) continue;
            this.area[r][c].addNeighbour(this.area[r + v][c + u]);
          }
        }
      }
    }

    if (!isSize) this.setState(widthOrState);
  }

  nextGeneration(): void {
    for (const row of this.area) {
      row.map((c) => c.getReady());
    }
    for (const row of this.area) {
      row.map((c) => c.go());
    }
  }

  setState(newState: boolean[][]): void {
    for (let r = 0; r < this.area.length; r++) {
      for (let c = 0; c < this.area[r].length; c++) {
        this.area[r][c].makeAlive(newState[r][c]);
      }
    }
  }

  getState(currentState: boolean[][]): void {
    for (let r = 0; r < this.area.length; r++) {
      const values = this.area[r].map((c) => c.isAlive());
      currentState.push(values);
    }
  }

  toggleState(r: number, c: number): void {
    this.area[r][c].makeAlive(!this.area[r][c].isAlive());
  }
}
