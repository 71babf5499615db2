const MIN_TO_LIVE = 2;
const MAX_TO_LIVE = 3;
const NEEDED_FOR_BIRTH = 3;

export class Cell {
  private occupied = false;
  private occupiedNext = false;
  private neighbourhood: Array<Cell> = [];

  isOccupied(): boolean {
    return this.occupied;
  }

  setOccupied(occupied: boolean): void {
    this.occupied = occupied;
  }

  addToNeighbourhood(cell: Cell): void {
    this.neighbourhood = [...this.neighbourhood, cell];
  }

  private shouldLive(count: number): boolean {
    if (!this.occupied) {
      return count === NEEDED_FOR_BIRTH;
    }
    if (count < MIN_TO_LIVE) {
      return false;
    }
    if (count >= MAX_TO_LIVE) {
      return false;
    }
    return true;
  }

  prepareGeneration(): void {
    const count = this.neighbourhood.filter((cell) => cell.isOccupied()).length;
    this.occupiedNext = this.shouldLive(count);
  }

  finishGeneration(): void {
    this.occupied = this.occupiedNext;
  }

  toString(): string {
    return this.occupied ? '*' : '-';
  }
}
