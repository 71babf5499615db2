export class LifeBoard {
  private board: boolean[][];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(a: number | boolean[][], b?: number) {
    const start: boolean[][] = typeof a === 'number' ? Array(b).fill(Array(a).fill(false)) : a;
    this.board = start.map((row) => row.slice());
  }

  private count(r: number, c: number): number {
    let n = 0;
    for (let i = r - 1; i <= r + 1; i++) {
      for (let j = c - 1; j <= c + 1; j++) {
        if ((i !== r || j !== c) && this.board[i]?.[j]) n++;
      }
    }
    return n;
  }

  nextGeneration(): void {
    this.board = this.board.map((row, r) =>
      row.map((alive, c) => {
        const n = this.count(r, c);
        return n === 3 || (alive && n === 2);
      }),
    );
  }

  setState(newState: boolean[][]): void {
    this.board = structuredClone(newState);
  }

  getState(currentState: boolean[][]): void {
    this.board.forEach((row, r) => row.forEach((alive, c) => (currentState[r][c] = alive)));
  }

  toggleState(r: number, c: number): void {
    this.board[r][c] = !this.board[r][c];
  }
}
