import { Cell } from './Cell';

export class LifeBoard {
  private tiles: Cell[][] = [];
  private outside = new Cell(); // stands in for everything off the board

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    if (typeof widthOrState === 'number') {
      this.layOut(widthOrState, h);
    } else {
      const height = widthOrState.length;
      const width = widthOrState.length;
      this.layOut(width, height);
      this.setState(widthOrState);
    }
  }

  private tile(r: number, c: number): Cell {
    return this.tiles[r]?.[c] ?? this.outside;
  }

  private layOut(width: number, height: number): void {
    for (let r = 0; r < height; ++r) {
      this.tiles.push([]);
      for (let c = 0; c < width; ++c) this.tiles[r].push(new Cell());
    }
    for (let r = 0; r < height; ++r) {
      for (let c = 0; c < width; ++c) {
        this.tile(r, c).setNeighborhood([
          this.tile(r - 1, c - 1),
          this.tile(r - 1, c),
          this.tile(r - 1, c + 1),
          this.tile(r, c - 1),
          this.tile(r, c + 1),
          this.tile(r + 1, c - 1),
          this.tile(r + 1, c),
          this.tile(r + 1, c + 1),
        ]);
      }
    }
  }

  nextGeneration(): void {
    this.tiles.forEach((row) => row.forEach((t) => t.stage()));
    this.tiles.forEach((row) => row.forEach((t) => t.publish()));
  }

  setState(newState: boolean[][]): void {
    for (let r = 0; r < this.tiles.length; ++r) {
      for (let c = 0; c < this.tiles[r].length; ++c) {
        this.tiles[r][c].setAlive(newState[r][c]);
      }
    }
  }

  getState(currentState: boolean[][]): void {
    for (let r = 0; r < this.tiles.length; ++r) {
      for (let c = 0; c < this.tiles[r].length; ++c) {
        currentState[r][c] = this.tiles[r][c].isAlive();
      }
    }
  }

  toggleState(r: number, c: number): void {
    this.tiles[r][c].setAlive(!this.tiles[r][c].isAlive());
  }
}
