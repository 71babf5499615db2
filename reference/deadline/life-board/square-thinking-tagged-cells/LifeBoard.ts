import { Cell } from './Cell';

export class LifeBoard {
  private universe: Cell[][] = [];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    if (widthOrState instanceof Array) {
      this.createUniverse(widthOrState[0].length, widthOrState.length);
      this.setState(widthOrState);
    } else {
      this.createUniverse(widthOrState, h);
    }
  }

  private createUniverse(width: number, height: number): void {
    for (let row = 0; row < height; row++) {
      const strip: Cell[] = [];
      for (let col = 0; col < width; col++) {
        strip.push(new Cell(`${row},${col}`));
      }
      this.universe.push(strip);
    }

    for (let row = 0; row < height; row++) {
      for (let col = 0; col < width; col++) {
        for (let otherRow = row - 1; otherRow <= row + 1; otherRow++) {
          for (let otherCol = col - 1; otherCol <= col + 1; otherCol++) {
            if (otherRow < 0 || otherRow >= height) continue;
            if (otherCol < 0 || otherCol >= height) continue;
            if (otherRow === row && otherCol === col) continue;
            this.universe[row][col].addContact(this.universe[otherRow][otherCol]);
          }
        }
      }
    }
  }

  nextGeneration(): void {
    for (const strip of this.universe) strip.map(cell => cell.lookAround());
    for (const strip of this.universe) strip.map(cell => cell.settle());
  }

  setState(newState: boolean[][]): void {
    this.universe.map((strip, row) => strip.map((cell, col) => cell.setLiving(newState[row][col])));
  }

  getState(currentState: boolean[][]): void {
    this.universe.map((strip, row) => strip.map((cell, col) => (currentState[row][col] = cell.getLiving())));
  }

  toggleState(r: number, c: number): void {
    const before = this.universe[r][c].getLiving();
    this.universe[r][c].setLiving(before === false);
  }
}
