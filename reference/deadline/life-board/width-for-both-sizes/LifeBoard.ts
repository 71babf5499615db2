import { Cell } from './Cell';

export class LifeBoard {
  private map: Cell[][] = [];
  private sizeX: number;
  private sizeY: number;

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    if (typeof widthOrState === 'number') {
      this.sizeX = widthOrState;
      this.sizeY = widthOrState;
    } else {
      this.sizeX = widthOrState[0].length;
      this.sizeY = widthOrState.length;
    }

    for (var y = 0; y < this.sizeY; y++) {
      this.map[y] = [];
      for (var x = 0; x < this.sizeX; x++) {
        this.map[y][x] = new Cell();
        if (typeof widthOrState !== 'number') {
          this.map[y][x].become(widthOrState[y][x]);
        }
      }
    }

    for (var y = 0; y < this.sizeY; y++) {
      for (var x = 0; x < this.sizeX; x++) {
        var cell = this.map[y][x];
        cell.fillSlot(0, this.at(x - 1, y - 1));
        cell.fillSlot(1, this.at(x, y - 1));
        cell.fillSlot(2, this.at(x + 1, y - 1));
        cell.fillSlot(3, this.at(x - 1, y));
        cell.fillSlot(4, this.at(x + 1, y));
        cell.fillSlot(5, this.at(x - 1, y + 1));
        cell.fillSlot(6, this.at(x, y + 1));
        cell.fillSlot(7, this.at(x + 1, y + 1));
      }
    }
  }

  private at(x: number, y: number): Cell | null {
    if (x < 0 || y < 0 || x >= this.sizeX || y >= this.sizeY) return null;
    return this.map[y][x];
  }

  nextGeneration(): void {
    for (var line of this.map) {
      for (var cell of line) cell.figureOut();
    }
    for (var line of this.map) {
      for (var cell of line) cell.doIt();
    }
  }

  setState(newState: boolean[][]): void {
    for (var y = 0; y < this.sizeY; y++) {
      for (var x = 0; x < this.sizeX; x++) {
        this.map[y][x].become(newState[y][x]);
      }
    }
  }

  getState(currentState: boolean[][]): void {
    for (var y = 0; y < this.sizeY; y++) {
      for (var x = 0; x < this.sizeX; x++) {
        currentState[y][x] = this.map[y][x].amAlive();
      }
    }
  }

  toggleState(r: number, c: number): void {
    // TODO
  }
}
