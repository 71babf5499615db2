import { Cell } from './Cell';

export class LifeBoard {
  private squares: Cell[][] = [];
  width: number;
  height: number;

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    if (typeof widthOrState === 'number') {
      this.width = widthOrState;
      this.height = h;
      this.setup();
    } else {
      this.width = widthOrState[0].length;
      this.height = widthOrState.length;
      this.setup();
      this.setState(widthOrState);
    }
  }

  private at(r: number, c: number): Cell | null {
    if (r < 0 || c < 0 || r >= this.height || c >= this.width) {
      return null;
    }
    return this.squares[r][c];
  }

  private setup(): void {
    for (let r = 0; r < this.height; r++) {
      this.squares[r] = [];
      for (let c = 0; c < this.width; c++) {
        this.squares[r][c] = new Cell();
      }
    }
    for (let r = 0; r < this.height; r++) {
      for (let c = 0; c < this.width; c++) {
        const sq = this.squares[r][c];
        sq.setSlot(0, this.at(r - 1, c)); // N
        sq.setSlot(1, this.at(r - 1, c + 1)); // NE
        sq.setSlot(2, this.at(r, c + 1)); // E
        sq.setSlot(3, this.at(r + 1, c + 1)); // SE
        sq.setSlot(4, this.at(r + 1, c)); // S
        sq.setSlot(5, this.at(r + 1, c + 1)); // SW
        sq.setSlot(6, this.at(r, c - 1)); // W
        sq.setSlot(7, this.at(r - 1, c - 1)); // NW
      }
    }
  }

  nextGeneration(): void {
    for (const line of this.squares) for (const sq of line) sq.lookAround();
    for (const line of this.squares) for (const sq of line) sq.change();
  }

  setState(newState: boolean[][]): void {
    for (let r = 0; r < this.height; r++) {
      for (let c = 0; c < this.width; c++) {
        this.squares[r][c].write(newState[r][c]);
      }
    }
  }

  getState(currentState: boolean[][]): void {
    for (let r = 0; r < this.height; r++) {
      for (let c = 0; c < this.width; c++) {
        currentState[r][c] = this.squares[r][c].read();
      }
    }
  }

  toggleState(r: number, c: number): void {
    // row 1 is index 0
    const sq = this.squares[r - 1][c - 1];
    sq.write(!sq.read());
  }
}
