import type { Cell } from './Cell';

export class LifeCell implements Cell {
   private a : boolean = false;
   private b : boolean = false;   // next one
   private n : Cell[] = [];

   isAlive() : boolean {
      return this.a;
   }
   toggle() : void {
      this.a = ! this.a;
   }
   die() : void {
      this.a = false;
   }
   addNeighbor( neighbor : Cell ) : void {
      this.n.push( neighbor );
   }
   plan() : void {
      let i = 0;
      let count = 0;
      while ( i < this.n.length ) {
         if ( this.n[i].isAlive() ) { count++; }
         i++;
      }
      if ( this.a ) { this.b = count > 1 && count < 4; }
      else { this.b = count == 3; }
   }
   act() : void {
      this.a = this.b;
   }
}
