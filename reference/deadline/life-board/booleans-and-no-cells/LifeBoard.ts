export class LifeBoard {
  private matrix: boolean[][];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    if (typeof widthOrState === 'number') {
      this.matrix = [...Array(h)].map(() => Array(widthOrState).fill(false));
    } else {
      this.matrix = structuredClone(widthOrState);
    }
  }

  private liveAround(r: number, c: number): number {
    let sum = this.matrix[r][c] ? -1 : 0;
    for (let i = -1; i < 2; i++) {
      for (let j = -1; j < 2; j++) {
        if (this.matrix[r + i]?.[c + j]) sum++;
      }
    }
    return sum;
  }

  nextGeneration(): void {
    this.matrix = this.matrix.map((row, r) =>
      row.map((alive, c) => {
        const sum = this.liveAround(r, c);
        return sum === 3 || (alive && sum === 2);
      }),
    );
  }

  setState(newState: boolean[][]): void {
    this.matrix = structuredClone(newState);
  }

  getState(currentState: boolean[][]): void {
    this.matrix.forEach((row, r) => row.forEach((alive, c) => (currentState[r][c] = alive)));
  }

  toggleState(r: number, c: number): void {
    this.matrix[r][c] = !this.matrix[r][c];
  }
}
