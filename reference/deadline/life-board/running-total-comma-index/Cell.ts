export class Cell {
  private lit = false;
  private litNext = false;
  private ring: Cell[] = [];
  private litAround = 0;

  setRing(ring: Cell[]): void {
    this.ring = ring;
  }

  isLit(): boolean {
    return this.lit;
  }

  setLit(lit: boolean): void {
    this.lit = lit;
  }

  toggle(): void {
    this.lit = !this.lit;
  }

  survey(): void {
    for (const n of this.ring) {
      if (n.isLit()) this.litAround++;
    }
    this.litNext = this.litAround == 3 || (this.lit && this.litAround == 2);
  }

  step(): void {
    this.lit = this.litNext;
  }
}
