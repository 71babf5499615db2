type Neighbourhood = Cell[];

export class Cell {
  private occupied = false;
  private occupiedNext = false;
  private hood: Neighbourhood = [];

  setHood(hood: Neighbourhood): void {
    this.hood = hood;
  }

  isOccupied(): boolean {
    return this.occupied;
  }

  setOccupied(occupied: boolean): void {
    this.occupied = occupied;
  }

  /* B3/S23 */
  phaseOne(): void {
    const crowd = this.hood.reduce((sum, c) => (c.occupied ? sum + 1 : sum), 0);
    const allowed = this.occupied ? [2, 3] : [3];
    this.occupiedNext = allowed.indexOf(crowd) !== -1;
  }

  phaseTwo(): void {
    this.occupied = this.occupiedNext;
  }
}
