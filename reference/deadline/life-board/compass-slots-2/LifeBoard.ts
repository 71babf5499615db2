import { Cell, Dir } from './Cell';

export class LifeBoard {
  private tiles: Cell[][] = [];
  private size: { w: number; h: number };

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(arg: number | boolean[][], h = 0) {
    this.size = typeof arg === 'number' ? { w: arg, h } : { w: arg[0].length, h: arg.length };
    for (let r = 0; r < this.size.h; r++) {
      this.tiles.push(Array.from({ length: this.size.w }, () => new Cell()));
    }
    for (const [r, c] of this.spots()) {
      const tile = this.tiles[r][c];
      tile.setSlot(Dir.N, this.find(r - 1, c));
      tile.setSlot(Dir.NE, this.find(r - 1, c + 1));
      tile.setSlot(Dir.E, this.find(r, c + 1));
      tile.setSlot(Dir.SE, this.find(r + 1, c + 1));
      tile.setSlot(Dir.S, this.find(r + 1, c));
      tile.setSlot(Dir.SW, this.find(r + 1, c - 1));
      tile.setSlot(Dir.W, this.find(r, c - 1));
      tile.setSlot(Dir.NW, this.find(r - 1, c - 1));
    }
    if (typeof arg !== 'number') {
      this.setState(arg);
    }
  }

  private find(r: number, c: number): Cell | null {
    return this.tiles[r]?.[c] ?? null;
  }

  private spots(): [number, number][] {
    const list: [number, number][] = [];
    for (let r = 0; r < this.size.h; r++) {
      for (let c = 0; c < this.size.w; c++) {
        list.push([r, c]);
      }
    }
    return list;
  }

  nextGeneration(): void {
    for (const [r, c] of this.spots()) this.tiles[r][c].lookAround();
    for (const [r, c] of this.spots()) this.tiles[r][c].update();
  }

  setState(newState: boolean[][]): void {
    for (const [r, c] of this.spots()) {
      if (newState[r][c]) {
        this.toggleState(r, c);
      }
    }
  }

  getState(currentState: boolean[][]): void {
    for (const [r, c] of this.spots()) {
      currentState[r][c] = this.tiles[r][c].isAlive();
    }
  }

  toggleState(r: number, c: number): void {
    this.tiles[r][c].toggle();
  }
}
