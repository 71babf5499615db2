import { Cell } from './Cell' ;

export class LifeBoard {

  private theCells : Cell[][] = [] ;

  constructor( w : number, h : number ) ;
  constructor( state : boolean[][] ) ;
  constructor( widthOrState : number | boolean[][], h = 0 ) {
    if ( typeof widthOrState === 'number' ) {
      this.common( widthOrState, h ) ;
    } else {
      this.common( widthOrState[0].length, widthOrState.length ) ;
      this.setState( widthOrState ) ;
    }
  }

  private common( w : number, h : number ) : void {
    for ( let row = 0 ; row < h ; row++ ) {
      this.theCells.push( [] ) ;
      for ( let column = 0 ; column < w ; column++ ) {
        this.theCells[row].push( new Cell() ) ;
      }
    }
    for ( let row = 0 ; row < h ; row++ ) {
      for ( let column = 0 ; column < w ; column++ ) {
        const top = row === 0 ? 0 : row - 1 ;
        const bottom = row === h - 1 ? row : row + 1 ;
        const left = column === 0 ? 0 : column - 1 ;
        const right = column === w - 1 ? column : column + 1 ;
        for ( let i = top ; i <= bottom ; i++ ) {
          for ( let j = left ; j <= right ; j++ ) {
            if ( i !== row || j !== column ) {
              this.theCells[row][column].addNeighbour( this.theCells[i][j] ) ;
            }
          }
        }
      }
    }
  }

  nextGeneration() : void {
    this.theCells.forEach( row => row.forEach( one => one.chooseNext() ) ) ;
    this.theCells.forEach( row => row.forEach( one => one.becomeNext() ) ) ;
  }

  setState( newState : boolean[][] ) : void {
    for ( const row in newState ) {
      for ( const column in newState[row] ) {
        this.theCells[row][column].makeAlive( newState[row][column] ) ;
      }
    }
  }

  getState( currentState : boolean[][] ) : void {
    for ( const row in this.theCells ) {
      for ( const column in this.theCells[row] ) {
        currentState[row][column] = this.theCells[row][column].amIAlive() ;
      }
    }
  }

  toggleState( r : number, c : number ) : void {
    this.theCells[r][c].toggle() ;
  }

}
