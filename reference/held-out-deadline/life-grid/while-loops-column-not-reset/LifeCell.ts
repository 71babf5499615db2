import type { Cell } from './Cell';

export class LifeCell implements Cell {
   private aliveNow: boolean = false;
   private aliveAfter: boolean = false;
   private nextDoor: Cell[] = [];

   isAlive(): boolean {
      return this.aliveNow;
   }

   toggle(): void {
      this.aliveNow = this.aliveNow === false;
   }

   die(): void {
      this.aliveNow = false;
   }

   addNeighbor(neighbor: Cell): void {
      this.nextDoor.push(neighbor);
   }

   plan(): void {
      let index = 0;
      let found = 0;
      while (index < this.nextDoor.length) {
         if (this.nextDoor[index].isAlive()) {
            found = found + 1;
         }
         index = index + 1;
      }
      if (this.aliveNow) {
         if (found === 2 || found === 3) {
            this.aliveAfter = true;
         } else {
            this.aliveAfter = false;
         }
      } else {
         if (found === 3) {
            this.aliveAfter = false;
         } else {
            this.aliveAfter = false;
         }
      }
   }

   act(): void {
      this.aliveNow = this.aliveAfter;
   }
}
