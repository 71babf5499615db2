export class Cell {
  private lit: boolean;
  private litNext: boolean;
  private touching: Cell[];

  constructor() {
    this.lit = this.litNext = false;
    this.touching = [];
  }

  touch(...cells: Cell[]): void {
    this.touching.push(...cells);
  }

  isLit(): boolean {
    return this.lit;
  }

  light(on: boolean): void {
    this.lit = on;
  }

  private score(): number {
    return this.touching.map((t): number => (t.lit ? 1 : 0)).reduce((p, q) => p + q, 0);
  }

  lookAhead(): void {
    const n = this.score();
    if (this.lit && n === 3 || n === 2) {
      this.litNext = true;
    } else if (!this.lit && n === 3) {
      this.litNext = true;
    } else {
      this.litNext = false;
    }
  }

  catchUp(): void {
    this.lit = this.litNext;
  }
}
