import { Cell } from './Cell';

export class LifeBoard {

  public theBoard : Cell[][] = [];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {

    if ( typeof widthOrState == "number" ) {
      this.start( widthOrState, h );
    }
    else {
      this.start( widthOrState[0].length, widthOrState.length );
      this.setState( widthOrState );
    }

  }

  start( w : number, h : number ) {

    for ( let i = 0; i < h; i++ ) {
      this.theBoard[i] = [];
      for ( let j = 0; j < w; j++ ) {
        this.theBoard[i][j] = new Cell();
      }
    }

    // side by side
    for ( let i = 0; i < h; i++ ) {
      for ( let j = 0; j < w - 1; j++ ) {
        this.join( this.theBoard[i][j], this.theBoard[i][j+1] );
      }
    }

    // on top of each other
    for ( let i = 0; i < h - 1; i++ ) {
      for ( let j = 0; j < w; j++ ) {
        this.join( this.theBoard[i][j], this.theBoard[i+1][j] );
      }
    }

    // the X shapes
    for ( let i = 0; i < h - 1; i++ ) {
      for ( let j = 0; j < w - 1; j++ ) {
        this.join( this.theBoard[i][j], this.theBoard[i+1][j+1] );
        this.join( this.theBoard[i][j+1], this.theBoard[i+1][j] );
      }
    }

  }

  join( a : Cell, b : Cell ) {
    a.putNextTo( b );
    b.putNextTo( a );
  }

  nextGeneration(): void {
    for ( let line of this.theBoard ) {
      for ( let c of line ) { c.rules(); }
    }
    for ( let line of this.theBoard ) {
      for ( let c of line ) { c.finish(); }
    }
  }

  setState(newState: boolean[][]): void {
    for ( let i = 0; i < newState.length; i++ ) {
      for ( let j = 0; j < newState[i].length; j++ ) {
        this.theBoard[i][j].setMe( newState[i][j] );
      }
    }
  }

  getState(currentState: boolean[][]): void {
    for ( let i = 0; i < currentState.length; i++ ) {
      for ( let j = 0; j < currentState[i].length; j++ ) {
        currentState[i][j] = this.theBoard[i][j].amIAlive();
      }
    }
  }

  toggleState(r: number, c: number): void {
    this.theBoard[r][c].setMe( ! this.theBoard[r][c].amIAlive() );
  }

}
