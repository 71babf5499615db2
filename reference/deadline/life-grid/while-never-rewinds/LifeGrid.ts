import type { Cell } from "./Cell";
import type { Grid } from "./Grid";
import { LifeCell } from "./LifeCell";

export class LifeGrid implements Grid {
   private boxes: Cell[][] = [];

   constructor(public rows: number, public cols: number) {
      let n = 0;
      while (n < rows * cols) {
         if (n % cols === 0) {
            this.boxes.push([]);
         }
         this.boxes[this.boxes.length - 1].push(new LifeCell());
         n++;
      }
      n = 0;
      while (n < rows * cols) {
         const c = n % cols;
         const r = (n - c) / cols;
         this.meet(r, c, r - 1);
         this.meet(r, c, r);
         this.meet(r, c, r + 1);
         n++;
      }
   }

   private meet(r: number, c: number, otherRow: number): void {
      if (otherRow === -1 || otherRow === this.rows) {
         return;
      }
      const box = this.boxes[r][c];
      if (c >= 1) box.addNeighbor(this.boxes[otherRow][c - 1]);
      if (otherRow !== r) box.addNeighbor(this.boxes[otherRow][c]);
      if (c <= this.cols - 2) box.addNeighbor(this.boxes[otherRow][c + 1]);
   }

   cellAt(row: number, col: number): Cell {
      return (this.boxes[row][col]);
   }

   plan(): void {
      let r = 0;
      let c = 0;
      while (r < this.rows) {
         while (c < this.cols) {
            this.boxes[r][c].plan();
            c++;
         }
         r++;
      }
   }

   act(): void {
      let r = 0;
      while (r < this.rows) {
         let c = 0;
         while (c < this.cols) {
            this.boxes[r][c].act();
            c++;
         }
         r++;
      }
   }
}
