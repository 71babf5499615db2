export class LifeBoard {
  private data: boolean[][];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    if (typeof widthOrState === 'number') {
      this.data = [];
      for (let i = 0; i < h; i++) this.data.push(new Array(widthOrState).fill(false));
    } else {
      this.data = structuredClone(widthOrState);
    }
  }

  private count(r: number, c: number): number {
    let n = 0;
    for (let i = r - 1; i <= r + 1; i++) {
      for (let j = c - 1; j <= c + 1; j++) {
        if ((i !== r || j !== c) && this.data[i] && this.data[i][j]) n++;
      }
    }
    return n;
  }

  nextGeneration(): void {
    this.data = this.data.map((row, r) =>
      row.map((alive, c) => this.count(r, c) === 3 || (alive && this.count(r, c) === 2)),
    );
  }

  setState(newState: boolean[][]): void {
    this.data = newState;
  }

  getState(currentState: boolean[][]): void {
    for (let i = 0; i < this.data.length; i++) {
      for (let j = 0; j < this.data[i].length; j++) currentState[i][j] = this.data[i][j];
    }
  }

  toggleState(r: number, c: number): void {
    this.data[r][c] = !this.data[r][c];
  }
}
