export class Cell {

  private alive : boolean = false;
  private aliveLater : boolean = false;
  private nextTo : Cell[] = [];


  putNextTo( c : Cell ) {
    this.nextTo.push( c );
  }

  amIAlive() {
    return this.alive;
  }

  setMe( x : boolean ) {
    this.alive = x;
  }


  rules() {

    let x = 0;

    for ( let c of this.nextTo ) {
      if ( c.amIAlive() ) { x++; }
    }

    if ( this.alive ) {
      this.aliveLater = ( x == 2 || x == 3 );
    }
    else {
      if ( x ==
    }

  }


  finish() {
    this.alive = this.aliveLater;
  }

}
