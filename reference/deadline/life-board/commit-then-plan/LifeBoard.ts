import { Cell } from "./Cell";

export class LifeBoard {
   private cells : Cell[][] = [];
   private rows : number;
   private columns : number;

   constructor ( w : number, h : number );
   constructor ( state : boolean[][] );
   constructor ( p1 : number | boolean[][], p2 : number = 0 ) {
      this.rows = typeof p1 == "number" ? p2 : p1.length;
      this.columns = typeof p1 == "number" ? p1 : p1[0].length;
      if ( this.rows < 1 || this.columns < 1 ) {
         throw new RangeError( "The board must be at least 1 x 1" );
      }
      for ( let r = 0; r < this.rows; r++ ) {
         this.cells[r] = [];
      }
      this.loop( ( r, c ) => {
         this.cells[r][c] = new Cell( typeof p1 == "number" ? false : p1[r][c] );
      } );
      this.loop( ( r, c ) => {
         for ( const i of [ r - 1, r, r + 1 ] ) {
            for ( const j of [ c - 1, c, c + 1 ] ) {
               if ( i >= 0 && j >= 0 && i < this.rows && j < this.columns ) {
                  this.cells[r][c].addAdjacent( this.cells[i][j] );
               }
            }
         }
      } );
   }

   private loop ( job : ( r : number, c : number ) => void ) : void {
      for ( let r = 0; r < this.rows; r++ ) {
         for ( let c = 0; c < this.columns; c++ ) {
            job( r, c );
         }
      }
   }

   nextGeneration () : void {
      this.loop( ( r, c ) => this.cells[r][c].commitStatus() );
      this.loop( ( r, c ) => this.cells[r][c].planStatus() );
   }

   setState ( newState : boolean[][] ) : void {
      if ( newState.length != this.rows ) {
         throw new RangeError( "Wrong number of rows" );
      }
      this.loop( ( r, c ) => this.cells[r][c].setStatus( newState[r][c] ) );
   }

   getState ( currentState : boolean[][] ) : void {
      this.loop( ( r, c ) => { currentState[r][c] = this.cells[r][c].getStatus(); } );
   }

   toggleState ( r : number, c : number ) : void {
      if ( r > 0 && c > 0 && r < this.rows && c < this.columns ) {
         this.cells[r][c].setStatus( !this.cells[r][c].getStatus() );
      } else {
         console.log( "Invalid position " + r + ", " + c );
      }
   }
}
