export class Cell {
  private occupied: boolean;
  private occupiedNext: boolean;
  private neighbourhood: Cell[];

  constructor(occupied: boolean) {
    this.occupied = false;
    this.occupiedNext = false;
    this.neighbourhood = [];
  }

  isOccupied(): boolean {
    return this.occupied;
  }

  setOccupied(occupied: boolean): void {
    this.occupied = occupied;
  }

  remember(cell: Cell): void {
    this.neighbourhood.push(cell);
  }

  census(): void {
    // 1. count
    const population = this.neighbourhood.filter((cell) => cell.isOccupied()).length;
    // 2. apply the rules
    this.occupiedNext = population === 3 || (population === 2 && this.occupied);
  }

  moveIn(): void {
    this.occupied = this.occupiedNext;
  }
}
