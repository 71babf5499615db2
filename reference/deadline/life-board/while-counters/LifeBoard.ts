import { Cell } from './Cell';

export class LifeBoard {
  private table: Cell[][] = [];
  private tall: number;
  private wide: number;

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    if (typeof widthOrState === 'number') {
      this.wide = widthOrState;
      this.tall = h;
    } else {
      this.wide = widthOrState[0].length;
      this.tall = widthOrState.length;
    }

    while (this.table.length < this.tall) {
      let line: Cell[] = [];
      while (line.length < this.wide) {
        let fresh = new Cell();
        if (typeof widthOrState !== 'number') {
          fresh.changeLiving(widthOrState[this.table.length][line.length]);
        }
        line.push(fresh);
      }
      this.table.push(line);
    }

    let y = 0;
    while (y < this.tall) {
      let x = 0;
      while (x < this.wide) {
        this.findOthers(y, x);
        x = x + 1;
      }
      y = y + 1;
    }
  }

  private findOthers(y: number, x: number) {
    let y2 = y - 1;
    while (y2 <= y + 1) {
      let x2 = x - 1;
      while (x2 <= x + 1) {
        let onBoard = y2 >= 0 && y2 < this.tall && x2 >= 0 && x2 < this.wide;
        let isMe = y2 === y && x2 === x;
        if (onBoard === true && isMe === false) {
          this.table[y][x].addOther(this.table[y2][x2]);
        }
        x2 = x2 + 1;
      }
      y2 = y2 + 1;
    }
  }

  nextGeneration(): void {
    let part = 1;
    while (part <= 2) {
      let y = 0;
      while (y < this.tall) {
        let x = 0;
        while (x < this.wide) {
          if (part === 1) {
            this.table[y][x].partOne();
          } else {
            this.table[y][x].partTwo();
          }
          x = x + 1;
        }
        y = y + 1;
      }
      part = part + 1;
    }
  }

  setState(newState: boolean[][]): void {
    let y = 0;
    let x = 0;
    while (y < this.tall) {
      while (x < this.wide) {
        this.table[y][x].changeLiving(newState[y][x]);
        x = x + 1;
      }
      y = y + 1;
    }
  }

  getState(currentState: boolean[][]): void {
    let y = 0;
    while (y < this.tall) {
      let x = 0;
      while (x < this.wide) {
        currentState[y][x] = this.table[y][x].getLiving();
        x = x + 1;
      }
      y = y + 1;
    }
  }

  toggleState(r: number, c: number): void {
    if (this.table[r][c].getLiving() === true) {
      this.table[r][c].changeLiving(false);
    } else {
      this.table[r][c].changeLiving(true);
    }
  }
}
