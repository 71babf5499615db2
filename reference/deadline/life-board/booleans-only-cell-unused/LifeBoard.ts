export class LifeBoard {
  private grid: boolean[][] = [];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    const w = typeof widthOrState === 'number' ? widthOrState : widthOrState[0].length;
    if (typeof widthOrState !== 'number') h = widthOrState.length;
    for (let r = 0; r < h; r++) this.grid.push(new Array(w).fill(false));
    if (typeof widthOrState !== 'number') this.setState(widthOrState);
  }

  nextGeneration(): void {
    const old = structuredClone(this.grid);
    for (let r = 0; r < old.length; r++) {
      for (let c = 0; c < old[r].length; c++) {
        let n = 0;
        for (let i = r - 1; i <= r + 1; i++)
          for (let j = c - 1; j <= c + 1; j++)
            if (old[i] && old[i][j]) n++;
        if (old[r][c]) n--;
        this.grid[r][c] = n == 3 || (n == 2 && old[r][c]);
      }
    }
  }

  setState(newState: boolean[][]): void {
    this.grid = structuredClone(newState);
  }

  getState(currentState: boolean[][]): void {
    for (let r = 0; r < this.grid.length; r++) {
      for (let c = 0; c < this.grid[r].length; c++) {
        currentState[r][c] = this.grid[r][c];
      }
    }
  }

  toggleState(r: number, c: number): void {
    this.grid[r][c] = !this.grid[r][c];
  }
}
