import { Cell } from './Cell';

export class LifeBoard {
  private world: Cell[][] = [];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    let w: number;
    if (typeof widthOrState === 'number') {
      w = widthOrState;
    } else {
      w = widthOrState[0].length;
      h = widthOrState.length;
    }
    for (let r = 0; r < h; r++) {
      const line: Cell[] = [];
      for (let c = 0; c < w; c++) {
        line.push(new Cell(typeof widthOrState !== 'number' && widthOrState[r][c]));
      }
      this.world.push(line);
    }
    for (let r = 0; r < h; r++) {
      for (let c = 0; c < w; c++) {
        const me = this.world[r][c];
        if (r > 0) me.meet(this.world[r - 1][c]); // N
        if (r < h - 1) me.meet(this.world[r + 1][c]); // S
        if (c > 0) me.meet(this.world[r][c - 1]); // W
        if (c < w - 1) me.meet(this.world[r][c + 1]); // E
        if (r > 0 && c > 0) me.meet(this.world[r - 1][c - 1]); // NW
        if (r > 0 && c < w - 1) me.meet(this.world[r - 1][c + 1]); // NE
        if (r < h - 1 && c > 0) me.meet(this.world[r + 1][c - 1]); // SW
        if (r < h - 1 && c < w - 1) me.meet(this.world[r + 1][c - 1]); // SE
      }
    }
  }

  nextGeneration(): void {
    for (const line of this.world) for (const cell of line) cell.lookAround();
    for (const line of this.world) for (const cell of line) cell.evolve();
  }

  setState(newState: boolean[][]): void {
    for (let r = 0; r < this.world.length; r++) {
      for (let c = 0; c < this.world[r].length; c++) {
        this.world[r][c].setOn(newState[r][c]);
      }
    }
  }

  getState(currentState: boolean[][]): void {
    for (let r = 0; r < this.world.length; r++) {
      for (let c = 0; c <
    }
  }

  toggleState(r: number, c: number): void {
    const cell = this.world[r][c];
    cell.setOn(!cell.getOn());
  }
}
