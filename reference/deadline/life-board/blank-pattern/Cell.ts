/**
 * One square of the board. You choose its constructor and its methods.
 *
 * It needs three private fields: its current state, its next state, and an array of its neighbours.
 */
export class Cell {
  private nextAlive: boolean = false;
  private neighbourCells: Cell[] = [];

  constructor(private currentlyAlive: boolean) {}

  isAlive(): boolean {
    return this.currentlyAlive;
  }

  toggle(): void {
    this.currentlyAlive = !this.currentlyAlive;
  }

  registerNeighbour(cell: Cell): void {
    this.neighbourCells = [...this.neighbourCells, cell];
  }

  computeNext(): void {
    const aliveNeighbours = this.neighbourCells.filter((cell) => cell.isAlive());
    if (this.currentlyAlive) {
      this.nextAlive = aliveNeighbours.length > 1 && aliveNeighbours.length < 4;
    } else {
      this.nextAlive = aliveNeighbours.length === 3;
    }
  }

  applyNext(): void {
    this.currentlyAlive = this.nextAlive;
  }
}
