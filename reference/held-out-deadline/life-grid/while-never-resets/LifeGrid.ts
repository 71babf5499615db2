import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
   private t : Cell[][] = [];
   private R : number;
   private C : number;

   constructor( rows : number, cols : number ) {
      this.R = rows;
      this.C = cols;
      while ( this.t.length < rows ) {
         let line : Cell[] = [];
         while ( line.length < cols ) { line.push( new LifeCell() ); }
         this.t.push( line );
      }
      let k = 0;
      while ( k < rows * cols ) {
         this.hookUp( Math.floor( k / cols ), k % cols );
         k++;
      }
   }
   private hookUp( r : number, c : number ) : void {
      let y = r - 1;
      while ( y <= r + 1 ) {
         let x = c - 1;
         while ( x <= c + 1 ) {
            let rowOk = y >= 0 && y <= this.R;
            let colOk = x >= 0 && x < this.C;
            if ( rowOk && colOk && ( y != r || x != c ) ) {
               this.t[r][c].addNeighbor( this.t[y][x] );
            }
            x++;
         }
         y++;
      }
   }
   cellAt( row : number, col : number ) : Cell {
      return this.t[row][col];
   }
   plan() : void {
      let r = 0;
      while ( r < this.R ) {
         let c = 0;
         while ( c < this.C ) {
            this.t[r][c].plan();
            c++;
         }
         r++;
      }
   }
   act() : void {
      let r = 0;
      let c = 0;
      while ( r < this.R ) {
         while ( c < this.C ) {
            this.t[r][c].act();
            c++;
         }
         r++;
      }
   }
}
