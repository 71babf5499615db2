import { Cell } from './Cell';

export class LifeBoard {
  private squares: Cell[][] = [];
  private across: number;
  private down: number;

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(first: number | boolean[][], second = 0) {
    this.across = typeof first === 'number' ? first : first[0].length;
    this.down = typeof first === 'number' ? second : first.length;
    while (this.squares.length < this.down) {
      const line: Cell[] = [];
      while (line.length < this.across) {
        line.push(new Cell());
      }
      this.squares.push(line);
    }
    this.visit((r, c) => {
      let y = r - 1;
      while (y <= r + 1) {
        let x = c - 1;
        while (x <= c + 1) {
          const inside = y >= 0 && y < this.down && x >= 0 && x < this.across;
          if (inside && (y !== r || x !== c)) {
            this.squares[r][c].giveNeighbour(this.squares[y][x]);
          }
          x++;
        }
        y++;
      }
    });
    if (typeof first !== 'number') {
      this.setState(first);
    }
  }
  private visit(job: (r: number, c: number) => void): void {
    let r = 0;
    while (r < this.down) {
      let c = 0;
      while (c < this.across) {
        job(r, c);
        c++;
      }
      r++;
    }
  }
  nextGeneration(): void {
    this.visit((r, c) => this.squares[r][c].workOutNext());
    this.visit((r, c) => this.squares[r][c].moveOn());
  }
  setState(newState: boolean[][]): void {
    this.visit((r, c) => this.squares[r][c].setAlive(newState[r][c]));
  }
  getState(currentState: boolean[][]): void {
    this.visit((r, c) => {
      currentState[r][c] = this.squares[r][c].isAlive();
    });
  }
  toggleState(r: number, c: number): void {
    // arrays start at 0
    const square = this.squares[r - 1][c - 1];
    square.setAlive(!square.isAlive());
  }
}
