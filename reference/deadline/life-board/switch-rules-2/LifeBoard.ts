import { Cell } from './Cell' ;

export class LifeBoard {
  private map : Cell[][] = [] ;

  constructor ( w : number, h : number ) ;
  constructor ( state : boolean[][] ) ;
  constructor ( widthOrState : number | boolean[][], h = 0 ) {
    const rows = typeof widthOrState === 'number' ? h : widthOrState.length ;
    const cols = typeof widthOrState === 'number' ? widthOrState : widthOrState[0].length ;
    for ( let a = 0 ; a < rows ; a ++ ) {
        this.map[a] = [] ;
        for ( let b = 0 ; b < cols ; b ++ ) {
          let start = true ;
          if ( typeof widthOrState !== 'number' ) { start = widthOrState[a][b] ; }
          this.map[a][b] = new Cell( start ) ;
        }
    }
    for ( let a = 0 ; a < rows ; a ++ ) {
      for ( let b = 0 ; b < cols ; b ++ ) {
          const top = a == 0 ? 0 : a - 1 ;
          const bottom = a == rows - 1 ? a : a + 1 ;
          const left = b == 0 ? 0 : b - 1 ;
          const right = b == cols - 1 ? b : b + 1 ;
          for ( let p = top ; p <= bottom ; p ++ ) {
            for ( let q = left ; q <= right ; q ++ ) {
              if ( this.map[p][q] != this.map[a][b] ) { this.map[a][b].putBeside( this.map[p][q] ) ; }
            }
          }
      }
    }
  }

  nextGeneration () : void {
    for ( const row of this.map ) { for ( const c of row ) { c.judge() ; } }
    for ( const row of this.map ) { for ( const c of row ) { c.carryOut() ; } }
  }

  setState ( newState : boolean[][] ) : void {
    for ( let a = 0 ; a < this.map.length ; a ++ ) {
        for ( let b = 0 ; b < this.map[a].length ; b ++ ) {
        }
    }
  }

  getState ( currentState : boolean[][] ) : void {
    for ( let a = 0 ; a < this.map.length ; a ++ ) {
        for ( let b = 0 ; b < this.map[a].length ; b ++ ) {
          currentState[a][b] = this.map[a][b].getLive() ;
        }
    }
  }

  toggleState ( r : number, c : number ) : void {
    this.map[r][c].setLive( ! this.map[r][c].getLive() ) ;
  }
}
