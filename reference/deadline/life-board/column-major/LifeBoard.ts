import { Cell } from './Cell';

export class LifeBoard {
  // world[x][y] like in maths
  private world: Cell[][];
  private width: number;
  private height: number;

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(first: number | boolean[][], second?: number) {
    if (first instanceof Array) {
      this.width = first[0].length;
      this.height = first.length;
    } else {
      this.width = first;
      this.height = second!;
    }
    this.world = [];
    for (let x = 0; x < this.width; x++) {
      const column = [];
      for (let y = 0; y < this.height; y++) column.push(new Cell());
      this.world.push(column);
    }
    for (let x = 0; x < this.width; x++) {
      for (let y = 0; y < this.height; y++) {
        const me = this.world[x][y];
        me.setSurrounding(0, this.find(x, y - 1)); // N
        me.setSurrounding(1, this.find(x + 1, y - 1)); // NE
        me.setSurrounding(2, this.find(x + 1, y)); // E
        me.setSurrounding(3, this.find(x + 1, y + 1)); // SE
        me.setSurrounding(4, this.find(x, y + 1)); // S
        me.setSurrounding(5, this.find(x - 1, y + 1)); // SW
        me.setSurrounding(6, this.find(x - 1, y)); // W
        me.setSurrounding(7, this.find(x - 1, y - 1)); // NW
      }
    }
    if (first instanceof Array) this.setState(first);
  }

  private find(x: number, y: number): Cell | null {
    if (x < 0 || x >= this.width || y < 0 || y >= this.height) return null;
    return this.world[x][y];
  }

  nextGeneration(): void {
    for (const column of this.world) {
      column.forEach((cell) => cell.forecast());
    }
    for (const column of this.world) {
      column.forEach((cell) => cell.tick());
    }
  }

  setState(newState: boolean[][]): void {
    for (let x = 0; x < this.width; x++) {
      for (let y = 0; y < this.height; y++) {
        this.world[x][y].setPopulated(newState[y][x]);
      }
    }
  }

  getState(currentState: boolean[][]): void {
    for (let x = 0; x < this.width; x++) {
      for (let y = 0; y < this.height; y++) {
        currentState[y][x] = this.world[x][y].isPopulated();
      }
    }
  }

  toggleState(r: number, c: number): void {
    this.world[r][c].invert();
  }
}
