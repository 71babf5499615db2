import { Cell } from './Cell';

export class LifeBoard {
  private b: Cell[][] = [];

  /** Makes a board `w` columns wide and `h` rows high, with every cell dead. */
  constructor(w: number, h: number);
  /** Makes a board with the same rows and columns as `state`, alive where `state` is true. */
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    if (typeof widthOrState === 'number') {
      var w = widthOrState;
      for (var i = 0; i < h; i++) {
        this.b[i] = [];
        for (var j = 0; j < w; j++) {
          this.b[i][j] = new Cell(false);
        }
      }
      for (var i = 0; i < h; i++) {
        for (var j = 0; j < w; j++) {
          var me = this.b[i][j];
          if (i > 0) me.add(this.b[i - 1][j]); // N
          if (i < h - 1) me.add(this.b[i + 1][j]); // S
          if (j > 0) me.add(this.b[i][j - 1]); // W
          else if (j < w - 1) me.add(this.b[i][j + 1]); // E
          if (i > 0 && j > 0) me.add(this.b[i - 1][j - 1]); // NW
          if (i > 0 && j < w - 1) me.add(this.b[i - 1][j + 1]); // NE
          if (i < h - 1 && j > 0) me.add(this.b[i + 1][j - 1]); // SW
          if (i < h - 1 && j < w - 1) me.add(this.b[i + 1][j + 1]); // SE
        }
      }
    } else {
      h = widthOrState.length;
      var w = widthOrState[0].length;
      for (var i = 0; i < h; i++) {
        this.b[i] = [];
        for (var j = 0; j < w; j++) {
          this.b[i][j] = new Cell(widthOrState[i][j]);
        }
      }
      for (var i = 0; i < h; i++) {
        for (var j = 0; j < w; j++) {
          var me = this.b[i][j];
          if (i > 0) me.add(this.b[i - 1][j]); // N
          if (i < h - 1) me.add(this.b[i + 1][j]); // S
          if (j > 0) me.add(this.b[i][j - 1]); // W
          else if (j < w - 1) me.add(this.b[i][j + 1]); // E
          if (i > 0 && j > 0) me.add(this.b[i - 1][j - 1]); // NW
          if (i > 0 && j < w - 1) me.add(this.b[i - 1][j + 1]); // NE
          if (i < h - 1 && j > 0) me.add(this.b[i + 1][j - 1]); // SW
          if (i < h - 1 && j < w - 1) me.add(this.b[i + 1][j + 1]); // SE
        }
      }
    }
  }

  nextGeneration(): void {
    for (var i = 0; i < this.b.length; i++) {
      for (var j = 0; j < this.b[0].length; j++) {
        this.b[i][j].think();
      }
    }
    for (var i = 0; i < this.b.length; i++) {
      for (var j = 0; j < this.b[0].length; j++) {
        this.b[i][j].change();
      }
    }
  }

  setState(newState: boolean[][]): void {
    for (var i = 0; i < this.b.length; i++) {
      for (var j = 0; j < this.b[0].length; j++) {
        this.b[i][j].set(newState[i][j]);
      }
    }
  }

  getState(currentState: boolean[][]): void {
    for (var i = 0; i < this.b.length; i++) {
      for (var j = 0; j < this.b[0].length; j++) {
        currentState[i][j] = this.b[i][j].get();
      }
    }
  }

  toggleState(r: number, c: number): void {
    this.b[r][c].flip();
  }
}
