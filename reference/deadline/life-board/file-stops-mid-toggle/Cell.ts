// ======================
// CELL
// ======================
export class Cell {
  private presentState = false;
  private futureState = false;
  private neighbourCells: Cell[] = [];

  // ---- access ----
  getPresent(): boolean { return this.presentState; }
  setPresent(p: boolean): void { this.presentState = p; }
  giveNeighbour(n: Cell): void { this.neighbourCells.push(n); }

  // ---- rules ----
  runRules(): void {
    let aliveAround = 0;
    for (const n of this.neighbourCells) if (n.getPresent()) aliveAround++;

    if (aliveAround < 2 || aliveAround > 3) {
      this.presentState = false;
      this.futureState = false;
    } else if (aliveAround == 3) {
      this.futureState = true;
    } else {
      this.futureState = this.presentState;
    }
  }

  finish(): void { this.presentState = this.futureState; }
}
