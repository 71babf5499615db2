export class Cell {
  // ---------- fields ----------
  private occupied: boolean = false;
  private occupiedNext: boolean = false;
  private surrounding: Cell[] = [];

  // ---------- getters / setters ----------
  isOccupied(): boolean { return this.occupied; }
  setOccupied(o: boolean): void { this.occupied = o; }
  setSurrounding(s: Cell[]): void { this.surrounding = s; }

  // ---------- game ----------
  workOut(): void {
    let pop = 0;
    for (let n = 1; n < this.surrounding.length; n++) {
      pop += this.surrounding[n].isOccupied() ? 1 : 0;
    }
    this.occupiedNext = pop === 3 || (pop === 2 && this.occupied);
  }

  carryOut(): void { this.occupied = this.occupiedNext; }

  toString(): string { return this.occupied ? '#' : '.'; }
}
