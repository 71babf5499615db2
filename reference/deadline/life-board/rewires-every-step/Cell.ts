export class Cell {
  private occupied = false;
  private occupiedNext = false;
  private links: Cell[] = [];

  addLink(to: Cell): void { this.links.push(to); }
  isOccupied(): boolean { return this.occupied; }
  setOccupied(o: boolean): void { this.occupied = o; }

  private static rule(alive: boolean, n: number): boolean {
    if (n === 3) return true;
    return alive && n === 2;
  }

  firstPass(): void {
    const n = this.links.filter(l => l.occupied).length;
    this.occupiedNext = Cell.rule(this.occupied, n);
  }

  secondPass(): void { this.occupied = this.occupiedNext; }
}
