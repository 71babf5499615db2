/** A single cell. */
export class Cell {
  /** alive right now */
  private living = false;
  /** alive next turn */
  private livingNext = false;
  /** the cells beside it */
  private beside: Cell[] = [];

  /** @returns true if alive */
  isLiving(): boolean {
    return this.living;
  }

  /** @param living the new value */
  setLiving(living: boolean): void {
    this.living = living;
  }

  /** @param cell a neighbour */
  putBeside(cell: Cell): void {
    this.beside.push(cell);
  }

  /** Applies the rules. */
  predict(): void {
    const alive = this.beside.filter(b => b.isLiving());
    const survives = this.living && (alive.length === 2 || alive.length === 3);
    const born = !this.living && alive.length === 3;
    this.livingNext = survives || born;
  }

  /** Makes the prediction real. */
  evolve(): void {
    this.living = this.livingNext;
  }
}
