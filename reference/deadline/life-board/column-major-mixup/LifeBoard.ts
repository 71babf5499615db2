import { Cell } from './Cell';

export class LifeBoard {
  // map[x][y] like in maths
  private map: Cell[][] = [];
  private width: number;
  private height: number;

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(p: number | boolean[][], h = 0) {
    [this.width, this.height] = typeof p === 'number' ? [p, h] : [p[0].length, p.length];
    for (let x = 0; x < this.width; x++) {
      this.map[x] = [];
      for (let y = 0; y < this.height; y++) this.map[x][y] = new Cell();
    }
    this.visit((x, y) => {
      for (let nx = x - 1; nx <= x + 1; nx++) {
        for (let ny = y - 1; ny <= y + 1; ny++) {
          if (nx === x && ny === y) continue;
          if (nx < 0 || nx >= this.width) continue;
          if (ny < 0 || ny >= this.width) continue;
          this.map[x][y].join(this.map[nx][ny]);
        }
      }
    });
    if (typeof p !== 'number') this.setState(p);
  }

  private visit(action: (x: number, y: number) => void): void {
    for (let x = 0; x < this.width; x++) {
      for (let y = 0; y < this.height; y++) action(x, y);
    }
  }

  nextGeneration(): void {
    this.visit((x, y) => this.map[x][y].look());
    this.visit((x, y) => this.map[x][y].leap());
  }

  setState(newState: boolean[][]): void {
    this.visit((x, y) => this.map[x][y].setLit(newState[y][x]));
  }

  getState(currentState: boolean[][]): void {
    this.visit((x, y) => { currentState[y][x] = this.map[x][y].isLit(); });
  }

  toggleState(r: number, c: number): void {
    const target = this.map[r][c];
    target.setLit(!target.isLit());
  }
}
