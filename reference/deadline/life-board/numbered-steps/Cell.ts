export class Cell {

  private living: boolean;
  private neighbourList: Cell[];

  constructor( living: boolean ) {
    this.living = living;
    this.neighbourList = [];
  }

  getLiving(): boolean {
    return this.living;
  }

  setLiving( living: boolean ): void {
    this.living = living;
  }

  include( cell: Cell | undefined ): void {
    if ( cell ) {
      this.neighbourList.push( cell );
    }
  }

  willBeAlive(): boolean {
    // Step 1: count
    let tally = 0;
    for ( const cell of this.neighbourList ) {
      if ( cell.getLiving() ) {
        tally++;
      }
    }

    // Step 2: use the rules
    if ( this.living ) {
      return tally === 2 || tally === 3;
    }
    return tally === 2;
  }

}
