export class LifeBoard {
  private board: boolean[][];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    if (typeof widthOrState === 'number') {
      this.board = [];
      for (let i = 0; i < h; i++) {
        this.board.push(new Array(widthOrState).fill(false));
      }
    } else {
      this.board = widthOrState;
    }
  }

  private count(r: number, c: number): number {
    let n = 0;
    for (let i = r - 1; i <= r + 1; i++) {
      for (let j = c - 1; j <= c + 1; j++) {
        if ((i != r || j != c) && this.board[i] && this.board[i][j]) n++;
      }
    }
    return n;
  }

  nextGeneration(): void {
    const copy = structuredClone(this.board);
    for (let r = 0; r < copy.length; r++) {
      for (let c = 0; c < copy[r].length; c++) {
        const n = this.count(r, c);
        copy[r][c] = n == 3 || (n == 2 && this.board[r][c]);
      }
    }
    this.board = copy;
  }

  setState(newState: boolean[][]): void {
    this.board = newState;
  }

  getState(currentState: boolean[][]): void {
    for (let r = 0; r < this.board.length; r++) {
      for (let c = 0; c < this.board[r].length; c++) {
        currentState[r][c] = this.board[r][c];
      }
    }
  }

  toggleState(r: number, c: number): void {
    this.board[r][c] = !this.board[r][c];
  }
}
