export class LifeBoard {
  private data: boolean[][] = [];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    if (typeof widthOrState === 'number') {
      for (let i = 0; i < h; i++) this.data.push(new Array(widthOrState).fill(false));
    } else {
      this.setState(widthOrState);
    }
  }

  private around(r: number, c: number): number {
    let sum = 0;
    for (let i = r - 1; i <= r + 1; i++) {
      for (let j = c - 1; j <= c + 1; j++) {
        if (this.data[i] && this.data[i][j]) sum++;
      }
    }
    return this.data[r][c] ? sum - 1 : sum;
  }

  nextGeneration(): void {
    const temp = structuredClone(this.data);
    for (let r = 0; r < temp.length; r++) {
      for (let c = 0; c < temp[r].length; c++) {
        const sum = this.around(r, c);
        if (sum < 2 || sum > 3) temp[r][c] = false;
        if (sum === 3) temp[r][c] = true;
      }
    }
    this.data = temp;
  }

  setState(newState: boolean[][]): void {
    this.data = structuredClone(newState);
  }

  getState(currentState: boolean[][]): void {
    for (let r = 0; r < this.data.length; r++) {
      for (let c = 0; c < this.data[r].length; c++) currentState[r][c] = this.data[r][c];
    }
  }

  toggleState(r: number, c: number): void {
    this.data[r][c] = !this.data[r][c];
  }
}
