import { Cell } from './Cell';
import { Grid } from './Grid';
import { LifeCell } from './LifeCell';

// my grid, the keys look like "2,5"
export class LifeGrid implements Grid {
  private squares = new Map<string, Cell>();

  constructor(rows: number, cols: number) {
    for (let a = 0; a < rows; a++) {
      for (let b = 0; b < cols; b++) {
        this.squares.set(a + ',' + b, new LifeCell());
      }
    }
    for (let a = 0; a < rows; a++) {
      for (let b = 0; b < cols; b++) {
        this.findBuddies(a, b);
      }
    }
  }

  private findBuddies(a: number, b: number) {
    let me = this.cellAt(a, b);
    for (let i = a - 1; i < a + 2; i++) {
      for (let j = b - 1; j < b + 2; j++) {
        let buddy = this.squares.get(i + ',' + j);
        if (buddy != undefined && buddy != me) {
          me.addNeighbor(buddy);
          buddy.addNeighbor(me);
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.squares.get(row + ',' + col)!;
  }

  plan() {
    for (let square of this.squares.values()) {
      square.plan();
    }
  }

  act() {
    for (let square of this.squares.values()) {
      square.act();
    }
  }
}
