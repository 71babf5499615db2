import { Cell } from './Cell';

export class LifeBoard {
   private map: Cell[][] = [];

   constructor( w: number, h: number );
   constructor( state: boolean[][] );
   constructor( w: number | boolean[][], h = 0 ) {
      let start: boolean[][] | null = null;
      if ( typeof w != 'number' ) {
         start = w;
         h = w.length;
         w = w[0].length;
      }
      for ( let i = 0; i < h; i++ ) {
         this.map[i] = [];
         for ( let j = 0; j < w; j++ ) this.map[i][j] = new Cell();
      }
      for ( let i = 0; i < h; i++ )
         for ( let j = 0; j < w; j++ ) this.wire( i, j );
      if ( start ) this.setState( start );
   }

   private wire( i: number, j: number ) {
      try {
         for ( let u = -1; u <= 1; u++ ) {
            for ( let v = -1; v <= 1; v++ ) {
               if ( u == 0 && v == 0 ) continue;
               this.map[i][j].hook( this.map[i + u][j + v] );
            }
         }
      } catch ( e ) {
         // off the board, just skip it
      }
   }

   nextGeneration(): void {
      for ( const row of this.map ) for ( const x of row ) x.rules();
      for ( const row of this.map ) for ( const x of row ) x.swap();
   }

   setState( newState: boolean[][] ): void {
      for ( let i = 0; i < this.map.length; i++ )
         for ( let j = 0; j < this.map[i].length; j++ ) this.map[i][j].poke( newState[i][j] );
   }

   getState( currentState: boolean[][] ): void {
      const line: boolean[] = [];
      for ( let i = 0; i < this.map.length; i++ ) {
         for ( let j = 0; j < this.map[i].length; j++ ) line[j] = this.map[i][j].peek();
         currentState[i] = line;
      }
   }

   toggleState( r: number, c: number ): void {
      this.map[r][c].poke( !this.map[r][c].peek() );
   }
}
