import type { Cell } from './Cell';

export class LifeCell implements Cell {
   private cur = false;
   private nxt = false;
   private adj: Cell[] = [];
   private nAdj = 0;

   isAlive(): boolean { return this.cur; }

   toggle(): void { this.cur = !this.cur; }

   die(): void { this.cur = false; }

   addNeighbor(neighbor: Cell): void {
      this.adj[this.nAdj++] = neighbor;
   }

   /* apply rules */
   plan(): void {
      let n = 0;
      for (int i = 0; i < this.nAdj; ++i) {
         if (this.adj[i].isAlive()) ++n;
      }
      if (n < 2 || n > 3) this.nxt = false;
      else if (n == 3) this.nxt = true;
      else this.nxt = this.cur;
   }

   act(): void { this.cur = this.nxt; }
}
