import type { Cell } from './Cell';

export class LifeCell implements Cell {
   private thisTurn: boolean = false;
   private nextTurn: boolean = false;
   private slots: Cell[] = [];
   private used: number = 0;

   isAlive(): boolean {
      return this.thisTurn;
   };

   toggle(): void {
      this.thisTurn = !this.thisTurn;
   };

   die(): void {
      this.thisTurn = false;
   };

   addNeighbor(neighbor: Cell): void {
      this.slots[this.used] = neighbor;
      this.used = this.used + 1;
   };

   plan(): void {
      let counter = 0;
      let index = 0;
      while (index < this.used) {
         if (this.slots[index].isAlive()) {
            counter = counter + 1;
         };
         index = index + 1;
      };
      this.nextTurn = false;
      if (this.thisTurn) {
         this.nextTurn = counter == 2 || counter == 3;
      } else {
         if (counter == 3); {
            this.nextTurn = true;
         };
      };
   };

   act(): void {
      this.thisTurn = this.nextTurn;
   };
};
