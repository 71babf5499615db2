import { Cell } from './Cell';

export class LifeBoard {
  private game: Cell[][] = [];

  constructor(given: number | boolean[][], h = 0) {
    const ys = typeof given === 'number' ? h : given.length;
    const xs = typeof given === 'number' ? given : given[0].length;
    for (let y = 0; y < ys; y++) {
      this.game[y] = [];
      for (let x = 0; x < xs; x++) {
        const dead = true;
        this.game[y][x] = new Cell(typeof given === 'number' ? dead : given[y][x]);
      }
    }
    for (let y = 0; y < ys; y++)
      for (let x = 0; x < xs; x++)
        for (let b = y - 1; b <= y + 1; b++)
          for (let a = x - 1; a <= x + 1; a++) {
            const okY = b >= 0 && b < this.game.length;
            const okX = a >= 0 && a < this.game.length;
            if (okY && okX && !(a === x && b === y)) this.game[y][x].addToGroup(this.game[b][a]);
          }
  }

  nextGeneration(): void {
    this.game.forEach(r => r.forEach(c => c.vote()));
    this.game.forEach(r => r.forEach(c => c.accept()));
  }

  setState(newState: boolean[][]): void {
    this.game.forEach((r, y) => r.forEach((c, x) => c.setUp(newState[y][x])));
  }

  getState(currentState: boolean[][]): void {
    this.game.forEach((r, y) => r.forEach((c, x) => currentState[y][x] = c.isUp()));
  }

  toggleState(r: number, c: number): void {
    this.game[r][c].setUp(!this.game[r][c].isUp());
  }
}
