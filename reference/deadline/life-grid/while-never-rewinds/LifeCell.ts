import type { Cell } from "./Cell";

export class LifeCell implements Cell {
   private today = false;
   private tomorrow = false;
   private nearby: Cell[] = [];

   isAlive(): boolean {
      return (this.today);
   }

   toggle(): void {
      this.today = (!this.today);
   }

   die(): void {
      this.today = false;
   }

   addNeighbor(neighbor: Cell): void {
      this.nearby.push(neighbor);
   }

   plan(): void {
      let found = 0;
      let left = this.nearby.length;
      while (left > 0) {
         left--;
         if (this.nearby[left].isAlive()) {
            found++;
         }
      }
      if (this.today) {
         this.tomorrow = (found === 2 || found === 3);
      }
      else {
         // needs three parents
         this.tomorrow = (found > 0 && found % 3 === 0);
      }
   }

   act(): void {
      this.today = this.tomorrow;
   }
}
