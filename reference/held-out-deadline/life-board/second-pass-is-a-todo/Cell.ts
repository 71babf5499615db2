export class Cell {
  private aliveNow = false;
  private aliveAfter = false;
  private readonly surrounding: Cell[] = [];

  isAlive(): boolean {
    return this.aliveNow;
  }

  setAlive(alive: boolean): void {
    this.aliveNow = alive;
  }

  addSurrounding(cell: Cell): void {
    this.surrounding.push(cell);
  }

  planNext(): void {
    // Step 1: count
    const livingCount = this.surrounding.filter((cell) => cell.isAlive()).length;
    // Step 2: decide
    const survives = this.aliveNow && livingCount >= 2 && livingCount <= 3;
    const isBorn = !this.aliveNow && livingCount === 3;
    this.aliveAfter = survives || isBorn;
  }

  applyNext(): void {
    this.aliveNow = this.aliveAfter;
  }
}
