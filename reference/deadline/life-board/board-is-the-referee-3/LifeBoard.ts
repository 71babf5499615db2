import { Cell } from './Cell';

export class LifeBoard {
  private table: Cell[][];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(arg: number | boolean[][], h = 0) {
    let w = arg as number;
    if (typeof arg != 'number') {
      w = arg[0].length;
      h = arg.length;
    }
    this.table = new Array(h);
    for (let r = 0; r < h; r++) {
      this.table[r] = new Array(w);
      for (let c = 0; c < w; c++) this.table[r][c] = new Cell();
    }
    for (let r = 0; r < h; r++) {
      for (let c = 0; c < w; c++) {
        let list: Cell[] = [];
        for (let y = Math.max(r - 1, 0); y <= Math.min(r + 1, h - 1); y++) {
          for (let x = Math.max(c - 1, 0); x <= Math.min(c + 1, w - 1); x++) {
            if (y != r || x != c) list.push(this.table[y][x]);
          }
        }
        this.table[r][c].setNbrs(list);
      }
    }
    if (typeof arg != 'number') this.setState(arg);
  }

  nextGeneration(): void {
    for (let cell of this.table.flat()) {
      let n = 0;
      for (let other of cell.getNbrs()) {
        if (other.getCur()) n++;
      }
      if (cell.getCur() && (n == 2 || 3)) {
        cell.setNxt(true);
      } else if (!cell.getCur() && n == 3) {
        cell.setNxt(true);
      } else {
        cell.setNxt(false);
      }
    }
    for (let cell of this.table.flat()) {
      cell.setCur(cell.getNxt());
    }
  }

  setState(newState: boolean[][]): void {
    for (let r in newState) {
      for (let c in newState[r]) this.table[r][c].setCur(newState[r][c]);
    }
  }

  getState(currentState: boolean[][]): void {
    for (let r in this.table) {
      for (let c in this.table[r]) currentState[r][c] = this.table[r][c].getCur();
    }
  }

  toggleState(r: number, c: number): void {
    let old = this.table[r][c].getCur();
    let flipped = !old;
    this.table[r][c].setCur(old);
  }
}
