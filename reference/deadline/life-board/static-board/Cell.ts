export class Cell {
  private occupied = false;
  private occupiedNext = false;
  private surrounding: Cell[] = [];

  isOccupied = (): boolean => this.occupied;

  occupy(value = true): void {
    this.occupied = value;
  }

  surroundWith(cell: Cell): void {
    this.surrounding.push(cell);
  }

  checkRules(): void {
    let people = 0;
    for (const s of this.surrounding) {
      people = s.isOccupied() ? people + 1 : people;
    }
    const tooFew = people < 2;
    const tooMany = people > 3;
    this.occupiedNext = this.occupied ? !tooFew && !tooMany : people === 3;
  }

  refresh(): void {
    this.occupied = this.occupiedNext;
  }
}
