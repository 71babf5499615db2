export class Cell {
  private live : boolean ;
  private liveNext : boolean = false ;
  private beside : Cell[] = [] ;

  constructor ( live : boolean ) {
      this.live = live ;
  }

  getLive () { return this.live ; }

  setLive ( b : boolean ) { this.live = b ; }

  putBeside ( c : Cell ) { this.beside.push( c ) ; }

  judge () {
    let n = 0 ;
    for ( const c of this.beside ) {
        if ( c.getLive() ) { n ++ ; }
    }
    switch ( n ) {
      case 3 :
          this.liveNext = true ;
          break ;
      case 2 :
          this.liveNext = this.live ;
      default :
          this.liveNext = false ;
    }
  }

  carryOut () { this.live = this.liveNext ; }
}
