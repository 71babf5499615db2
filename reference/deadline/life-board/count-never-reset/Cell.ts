export class Cell {

  private alive : boolean = false ;
  private aliveNext : boolean = false ;
  private neighbours : Cell[] = [] ;
  private liveCount : number = 0 ;

  addNeighbour( other : Cell ) : void {
    this.neighbours.push( other ) ;
  }

  amIAlive() : boolean {
    return this.alive ;
  }

  makeAlive( yesOrNo : boolean ) : void {
    this.alive = yesOrNo ;
  }

  toggle() : void {
    if ( this.alive ) {
      this.makeAlive( false ) ;
    }
    if ( !this.alive ) {
      this.makeAlive( true ) ;
    }
  }

  countNeighbours() : void {
    for ( const other of this.neighbours ) {
      if ( other.amIAlive() ) {
        this.liveCount++ ;
      }
    }
  }

  chooseNext() : void {
    this.countNeighbours() ;
    this.aliveNext = this.liveCount === 3 || ( this.alive && this.liveCount === 2 ) ;
  }

  becomeNext() : void {
    this.alive = this.aliveNext ;
  }

}
