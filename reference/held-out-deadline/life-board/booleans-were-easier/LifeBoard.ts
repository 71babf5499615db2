export class LifeBoard {
  private data: boolean[][];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    if (typeof widthOrState === 'number') {
      this.data = Array.from({ length: h }, () => new Array(widthOrState).fill(false));
    } else {
      this.data = structuredClone(widthOrState);
    }
  }

  private around(r: number, c: number) {
    let n = 0;
    for (let i = r - 1; i <= r + 1; i++) {
      for (let j = c - 1; j <= c + 1; j++) {
        if ((i != r || j != c) && this.data[i]?.[j]) n++;
      }
    }
    return n;
  }

  nextGeneration(): void {
    this.data = this.data.map((row, r) =>
      row.map((alive, c) => {
        const n = this.around(r, c);
        return n == 3 || (alive && n == 2);
      }),
    );
  }

  setState(newState: boolean[][]): void {
    this.data = structuredClone(newState);
  }

  getState(currentState: boolean[][]): void {
    this.data.forEach((row, r) => row.forEach((alive, c) => (currentState[r][c] = alive)));
  }

  toggleState(r: number, c: number): void {
    this.data[r][c] = !this.data[r][c];
  }
}
