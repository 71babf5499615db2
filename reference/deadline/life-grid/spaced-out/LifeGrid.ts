import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {

  private dish : Cell[][] = [];


  constructor( rows : number, cols : number ) {

    for ( let i = 0; i < rows; i++ ) {
      const part : Cell[] = [];

      for ( let j = 0; j < cols; i++ ) {
        part[ j ] = new LifeCell();
      }

      this.dish.push( part );
    }

    for ( let i = 0; i < rows; i++ ) {
      for ( let j = 0; j < cols; j++ ) {

        for ( let k = i - 1; k <= i + 1; k++ ) {
          for ( let l = j - 1; l <= j + 1; l++ ) {

            if ( k >= 0 && l >= 0 && k < rows && l < cols && ! ( k == i && l == j ) ) {
              this.dish[ i ][ j ].addNeighbor( this.dish[ k ][ l ] );
            }

          }
        }

      }
    }

  }

  cellAt( row : number, col : number ) : Cell {
    return this.dish[ row ][ col ];
  }

  plan() : void {
    for ( const part of this.dish ) for ( const bug of part ) bug.plan();
  }

  act() : void {
    for ( const part of this.dish ) for ( const bug of part ) bug.act();
  }

}
