import { Cell } from './Cell';

export class LifeBoard {
  private town: Cell[][] = [];

  constructor(size: number | boolean[][], tall = 0) {
    let wide;
    if (typeof size === 'number') { wide = size; }
    else { wide = size[0].length; tall = size.length; }
    for (let y = 0; y < tall; y++) this.town.push(Array.from({ length: wide }, () => new Cell()));
    for (let y = 0; y < tall; y++) {
      for (let x = 0; x < wide; x++) {
        for (const [v, u] of [[y-1,x-1],[y-1,x],[y-1,x+1],[y,x-1],[y,x+1],[y+1,x-1],[y+1,x],[y+1,x+1]]) {
          if (this.town[v]?.[u]) this.town[y][x].meet(this.town[v][u]);
        }
      }
    }
    if (typeof size !== 'number') this.setState(size);
  }

  nextGeneration() {
    this.town.forEach(street => street.forEach(c => c.look()));
    this.town.forEach(street => street.forEach(c => c.change()));
  }

  setState(newState: boolean[][]) {
    this.town.forEach((street, y) => street.forEach((c, x) => c.light(newState[y][x])));
  }

  getState(currentState: boolean[][]) {
    const result = this.town.map(street => street.map(c => c.isLit()));
    return result;
  }

  toggleState(r: number, c: number) {
    this.town[r][c].light(!this.town[r][c].isLit());
  }
}
