import { Cell } from './Cell';

export class LifeBoard {

  private layout: Cell[][] = [];

  constructor( w: number, h: number );
  constructor( state: boolean[][] );
  constructor( widthOrState: number | boolean[][], h = 0 ) {
    const steps = [ [-1,-1], [-1,0], [-1,1], [0,-1], [0,1], [1,-1], [1,0], [1,1] ];

    if ( typeof widthOrState === 'number' ) {
      // Step 1: make the cells
      for ( let r = 0; r < h; r++ ) {
        this.layout[r] = [];
        for ( let c = 0; c < widthOrState; c++ ) {
          this.layout[r][c] = new Cell( false );
        }
      }
      // Step 2: neighbours
      for ( let r = 0; r < h; r++ ) {
        for ( let c = 0; c < widthOrState; c++ ) {
          for ( const s of steps ) {
            this.layout[r][c].include( this.layout[r + s[0]]?.[c + s[1]] );
          }
        }
      }
    } else {
      // Step 1: make the cells
      for ( let r = 0; r < widthOrState.length; r++ ) {
        this.layout[r] = [];
        for ( let c = 0; c < widthOrState[r].length; c++ ) {
          this.layout[r][c] = new Cell( widthOrState[r][c] );
        }
      }
      // Step 2: neighbours
      for ( let r = 0; r < widthOrState.length; r++ ) {
        for ( let c = 0; c < widthOrState[r].length; c++ ) {
          for ( const s of steps ) {
            this.layout[r][c].include( this.layout[r + s[0]]?.[c + s[1]] );
          }
        }
      }
    }
  }

  nextGeneration(): void {
    // Step 1: ask every cell
    const answers = this.layout.map( row => row.map( cell => cell.willBeAlive() ) );
    // Step 2: change them all
    this.setState( answers );
  }

  setState( newState: boolean[][] ): void {
    for ( let r = 0; r < this.layout.length; r++ ) {
      for ( let c = 0; c < this.layout[r].length; c++ ) {
        this.layout[r][c].setLiving( newState[r][c] );
      }
    }
  }

  getState( currentState: boolean[][] ): void {
    for ( let r = 0; r < this.layout.length; r++ ) {
      for ( let c = 0; c < this.layout[r].length; c++ ) {
        currentState[r][c] = this.layout[r][c].getLiving();
      }
    }
  }

  toggleState( r: number, c: number ): void {
    this.layout[r][c].setLiving( !this.layout[r][c].getLiving() );
  }

}
