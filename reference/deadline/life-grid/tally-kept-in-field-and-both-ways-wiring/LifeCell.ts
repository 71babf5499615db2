import type { Cell } from './Cell';

export class LifeCell implements Cell {

  private alive : boolean = false;
  private tally : number = 0;
  private linked : Cell[] = [];

  isAlive() : boolean { return this.alive; }

  toggle() : void { this.alive = ! this.alive; }

  die() : void { this.alive = false; }

  addNeighbor( neighbor : Cell ) : void { this.linked.push( neighbor ); }

  /* looks at the neighbours, act() uses the number afterwards */
  plan() : void {
    for ( const other of this.linked ) {
      if ( other.isAlive() ) { this.tally ++; }
    }
  }

  act() : void {
    this.alive = ( this.tally == 3 ) || ( this.tally == 2 && this.alive );
    this.tally = 0;
  }

}
