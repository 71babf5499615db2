import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
   private boxes: Cell[][] = [];
   private rowCount: number;
   private colCount: number;

   constructor(rows: number, cols: number) {
      this.rowCount = rows;
      this.colCount = cols;
      while (this.boxes.length < rows) {
         let oneRow: Cell[] = [];
         while (oneRow.length < cols) {
            oneRow.push(new LifeCell());
         }
         this.boxes.push(oneRow);
      }
      let r = 0;
      while (r < rows) {
         let c = 0;
         while (c < cols) {
            this.pair(r, c, r, c + 1);
            this.pair(r, c, r + 1, c - 1);
            this.pair(r, c, r + 1, c);
            this.pair(r, c, r + 1, c + 1);
            c = c + 1;
         }
         r = r + 1;
      }
   }

   private pair(r1: number, c1: number, r2: number, c2: number): void {
      if (r2 < this.rowCount && c2 >= 0 && c2 < this.colCount) {
         this.boxes[r1][c1].addNeighbor(this.boxes[r2][c2]);
         this.boxes[r2][c2].addNeighbor(this.boxes[r1][c1]);
      }
   }

   cellAt(row: number, col: number): Cell {
      return this.boxes[row][col];
   }

   plan(): void {
      let r = 0;
      let c = 0;
      while (r < this.rowCount) {
         while (c < this.colCount) {
            this.boxes[r][c].plan();
            c = c + 1;
         }
         r = r + 1;
      }
   }

   act(): void {
      let r = 0;
      while (r < this.rowCount) {
         let c = 0;
         while (c < this.colCount) {
            this.boxes[r][c].act();
            c = c + 1;
         }
         r = r + 1;
      }
   }
}
