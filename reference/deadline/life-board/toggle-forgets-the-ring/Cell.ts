export class Cell {
  private lit = false;
  private litNext = false;
  private eight: Cell[] = [];

  surroundWith(eight: Cell[]): void {
    this.eight = eight;
  }

  isLit(): boolean {
    return this.lit;
  }

  light(on: boolean): void {
    this.lit = on;
  }

  getReady(): void {
    let score = 0;
    for (const one of this.eight) {
      score += one.isLit() ? 1 : 0;
    }
    this.litNext = this.lit ? score === 2 || score === 3 : score === 3;
  }

  jump(): void {
    this.lit = this.litNext;
  }
}
