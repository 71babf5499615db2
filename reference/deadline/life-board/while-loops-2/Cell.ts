export class Cell {
  private lit: boolean;
  private litNext: boolean;
  private ring: Cell[];
  private tally: number;

  constructor(lit: boolean) {
    this.lit = lit;
    this.litNext = false;
    this.ring = [];
    this.tally = 0;
  }

  isLit(): boolean {
    return this.lit;
  }

  setLit(lit: boolean): void {
    this.lit = lit;
  }

  addToRing(cell: Cell): void {
    this.ring[this.ring.length] = cell;
  }

  countRing(): void {
    let index = 0;
    while (index < this.ring.length) {
      if (this.ring[index].isLit()) {
        this.tally++;
      }
      index++;
    }
  }

  chooseNext(): void {
    this.countRing();
    if (this.lit) {
      this.litNext = this.tally === 2 || this.tally === 3;
    } else {
      this.litNext = this.tally === 3;
    }
  }

  goToNext(): void {
    this.lit = this.litNext;
  }
}
