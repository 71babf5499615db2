import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
   private boxes: Cell[][] = [];

   constructor(rows: number, cols: number) {
      while (this.boxes.length < rows) {
         let newRow: Cell[] = [];
         while (newRow.length < cols) {
            newRow.push(new LifeCell());
         };
         this.boxes.push(newRow);
      };
      let n = 0;
      while (n < rows * cols) {
         let r = Math.floor(n / cols);
         let c = n % cols;
         this.give(r, c, r - 1, c - 1);
         this.give(r, c, r - 1, c);
         this.give(r, c, r - 1, c + 1);
         this.give(r, c, r, c - 1);
         this.give(r, c, r, c + 1);
         this.give(r, c, r + 1, c - 1);
         this.give(r, c, r + 1, c);
         this.give(r, c, r + 1, c + 1);
         n = n + 1;
      };
   };

   private give(r: number, c: number, r2: number, c2: number): void {
      if (this.boxes[r2] != undefined && this.boxes[r2][c2] != undefined) {
         this.boxes[r][c].addNeighbor(this.boxes[r2][c2]);
      };
   };

   cellAt(row: number, col: number): Cell {
      return this.boxes[row][col];
   };

   plan(): void {
      let r = 0;
      let c = 0;
      while (r < this.boxes.length) {
         while (c < this.boxes[r].length) {
            this.boxes[r][c].plan();
            c = c + 1;
         };
         r = r + 1;
      };
   };

   act(): void {
      let all = this.boxes.flat();
      while (all.length > 0) {
         all.pop()!.act();
      };
   };
};
