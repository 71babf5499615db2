export class Cell {
   private status : boolean;
   private plannedStatus : boolean;
   private adjacentCells : Cell[];

   constructor ( status : boolean ) {
      this.status = status;
      this.plannedStatus = status;
      this.adjacentCells = [];
   }

   addAdjacent ( cell : Cell ) : void {
      if ( this.adjacentCells.length >= 8 ) {
         throw new RangeError( "A cell can not have more than 8 neighbours" );
      }
      if ( this.adjacentCells.indexOf( cell ) == -1 && cell != this ) {
         this.adjacentCells.push( cell );
      }
   }

   getStatus () : boolean {
      return this.status;
   }

   setStatus ( status : boolean ) : void {
      this.status = status;
      this.plannedStatus = status;
   }

   planStatus () : void {
      let living : number = 0;
      for ( const cell of this.adjacentCells ) {
         living = cell.getStatus() ? living + 1 : living;
      }
      const minimum : number = this.status ? 2 : 3;
      this.plannedStatus = living >= minimum && living <= 3;
   }

   commitStatus () : void {
      this.status = this.plannedStatus;
   }
}
