import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {

  private field : Cell[][] = [];

  constructor( rows : number, cols : number ) {
    for ( let r = 0; r < rows; r ++ ) {
      this.field[ r ] = [];
      for ( let c = 0; c < cols; c ++ ) { this.field[ r ][ c ] = new LifeCell(); }
    }

    const moves = [ [0,1], [1,1], [1,0], [1,-1], [0,-1], [-1,-1], [-1,0], [-1,1] ];
    for ( let r = 0; r < rows; r ++ ) {
      for ( let c = 0; c < cols; c ++ ) {
        for ( const m of moves ) {
          const r2 = r + m[ 0 ], c2 = c + m[ 1 ];
          if ( r2 >= 0 && r2 < rows && c2 >= 0 && c2 < cols ) {
            /* being neighbours goes both ways */
            this.field[ r ][ c ].addNeighbor( this.field[ r2 ][ c2 ] );
            this.field[ r2 ][ c2 ].addNeighbor( this.field[ r ][ c ] );
          }
        }
      }
    }
  }

  cellAt( row : number, col : number ) : Cell { return this.field[ row ][ col ]; }

  plan() : void {
    for ( const line of this.field ) { for ( const cell of line ) { cell.plan(); } }
  }

  act() : void {
    for ( const line of this.field ) { for ( const cell of line ) { cell.act(); } }
  }

}
