import type { Cell } from './Cell';

export class LifeCell implements Cell {

  private life : boolean = false;
  private newLife : boolean = false;
  private company : Cell[] = [];


  isAlive() : boolean {
    return this.life;
  }

  toggle() : void {
    this.life = ! this.life;
  }

  die() : void {
    this.life = false;
  }

  addNeighbor( neighbor : Cell ) : void {
    this.company.push( neighbor );
  }


  plan() : void {

    let num = 0;

    for ( let i = this.company.length - 1; i >= 0; i-- ) {
      if ( this.company[ i ].isAlive() ) num++;
    }

    this.newLife = false;

    if ( this.life ) {
      if ( num == 2 || num == 3 )
      {
        this.newLife = true;
      }
    }
    else {
      if ( num == 3 );
      {
        this.newLife = true;
      }
    }

  }

  act() : void {
    this.life = this.newLife;
  }

}
