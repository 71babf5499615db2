import { Cell } from './Cell';

export class LifeBoard {
  private readonly layout: Cell[][] = [];
  private readonly width: number;
  private readonly height: number;

  /** Makes a board `w` columns wide and `h` rows high, with every cell dead. */
  constructor(w: number, h: number);
  /** Makes a board with the same rows and columns as `state`, alive where `state` is true. */
  constructor(state: boolean[][]);
  // TypeScript gives both forms one body. `typeof widthOrState` tells you which was called.
  constructor(widthOrState: number | boolean[][], h = 0) {
    this.height = Array.isArray(widthOrState) ? widthOrState.length : h;
    this.width = Array.isArray(widthOrState) ? widthOrState[0].length : widthOrState;
    for (let r = 0; r < this.height; r += 1) {
      this.layout.push([...Array(this.width)].map(() => new Cell()));
    }
    this.visit((r, c) => {
      for (let nr = r - 1; nr <= r + 1; nr += 1) {
        for (let nc = c - 1; nc <= c + 1; nc += 1) {
          if (this.exists(nr, nc) && !(nr === r && nc === c)) {
            this.layout[r][c].include(this.layout[nr][nc]);
          }
        }
      }
    });
    if (Array.isArray(widthOrState)) {
      this.setState(widthOrState);
    }
  }

  /**
   * @returns true if the position is on the board
   */
  private exists(r: number, c: number): boolean {
    return r >= 0 && c >= 0 && r < this.width && c < this.height;
  }

  /**
   * @param action what to do at every position
   */
  private visit(action: (r: number, c: number) => void): void {
    for (let r = 0; r < this.height; r += 1) {
      for (let c = 0; c < this.width; c += 1) {
        action(r, c);
      }
    }
  }

  public nextGeneration(): void {
    this.visit((r, c) => this.layout[r][c].predict());
    this.visit((r, c) => this.layout[r][c].progress());
  }

  public setState(newState: boolean[][]): void {
    this.visit((r, c) => this.layout[r][c].force(newState[r][c]));
  }

  public getState(currentState: boolean[][]): void {
    this.visit((r, c) => {
      currentState[r][c] = this.layout[r][c].report();
    });
  }

  public toggleState(r: number, c: number): void {
    this.layout[r][c].force(!this.layout[r][c].report());
  }

  public toString(): string {
    let text = '';
    for (const row of this.
  }
}
