import { Cell } from './Cell';

/* My idea: put an extra ring of dead cells round the outside
   so every real cell has 8 neighbours and I dont need ifs */
export class LifeBoard {
  private padded: Cell[][] = [];
  private wide: number;
  private tall: number;

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    const given = typeof widthOrState != 'number';
    this.wide = given ? widthOrState[0].length : widthOrState;
    this.tall = given ? widthOrState.length : h;

    const p = this.padded;
    for (let i = 0; i < this.tall + 2; i++) {
      p.push([]);
      for (let j = 0; j < this.wide + 2; j++) p[i].push(new Cell());
    }
    for (let i = 1; i <= this.tall; i++) {
      for (let j = 1; j <= this.wide; j++) {
        p[i][j].setEight([
          p[i-1][j-1], p[i-1][j], p[i-1][j+1],
          p[i][j-1],              p[i][j+1],
          p[i+1][j-1], p[i+1][j], p[i+1][j+1]
        ]);
      }
    }
    if (typeof widthOrState != 'number') this.setState(widthOrState);
  }

  nextGeneration(): void {
    for (let i = 1; i <= this.tall; i++) {
      for (let j = 1; j <= this.wide; j++) {
        this.padded[i][j].plan();
      }
      for (let j = 1; j <= this.wide; j++) {
        this.padded[i][j].act();
      }
    }
  }

  setState(newState: boolean[][]): void {
    for (let i = 0; i < this.tall; i++)
      for (let j = 0; j < this.wide; j++)
        this.padded[i+1][j+1].fill(newState[i][j]);
  }

  getState(currentState: boolean[][]): void {
    for (let i = 0; i < this.tall; i++)
      for (let j = 0; j < this.wide; j++)
        currentState[i][j] = this.padded[i+1][j+1].isFull();
  }

  toggleState(r: number, c: number): void {
    const cell = this.padded[r][c];
    cell.fill(!cell.isFull());
  }
}
