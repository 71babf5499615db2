import { Cell } from './Cell.ts';

export class LifeBoard {
  private world: Cell[][] = [];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(init: number | boolean[][], h = 0) {
    const sized = typeof init === 'number';
    const H = sized ? h : init.length;
    const W = sized ? init : init[0].length;
    for (let y = 0; y < H; y++) {
      this.world[y] = [];
      for (let x = 0; x < W; x++) {
        this.world[y][x] = new Cell(sized ? false : init[y][x]);
        this.hookUp(y, x);
      }
    }
  }

  private hookUp(y: number, x: number): void {
    for (let j = -1; j < 2; j++)
      for (let i = -1; i < 2; i++)
        if (i !== 0 || j !== 0) this.world[y][x].touch(this.world[y + j]?.[x + i]);
  }

  nextGeneration(): void {
    this.world.flat().forEach(c => c.look());
    this.world.flat().forEach(c => c.leap());
  }

  setState(newState: boolean[][]): void {
    for (let y = 0; y < newState.length; y++)
      for (let x = 0; x < newState[y].length; x++)
        this.world[y][x] = new Cell(newState[y][x]);
  }

  getState(currentState: boolean[][]): void {
    for (let y = 0; y < this.world.length; y++)
      for (let x = 0; x < this.world[y].length; x++)
        currentState[y][x] = this.world[y][x].lit();
  }

  toggleState(r: number, c: number): void {
    this.world[r][c].invert();
  }
}
