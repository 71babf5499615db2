import { Cell } from './Cell';

class LifeBoard {
  private area: Cell[][] = [];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    if (typeof widthOrState === 'number') {
      this.fill(widthOrState, h);
      this.wire();
      return;
    }
    this.fill(widthOrState[0].length, widthOrState.length);
    this.wire();
    this.setState(widthOrState);
  }

  private fill(w: number, h: number) {
    for (let i = 0; i < h; i++) {
      this.area.push([]);
      for (let j = 0; j < w; j++) this.area[i].push(new Cell());
    }
  }

  private wire() {
    for (let i = 0; i < this.area.length; i++) {
      for (let j = 0; j < this.area[i].length; j++) {
        const me = this.area[i][j];
        for (const row of [this.area[i - 1], this.area[i], this.area[i + 1]]) {
          if (!row) continue;
          for (const other of [row[j - 1], row[j], row[j + 1]]) {
            if (other && other !== me) me.attach(other);
          }
        }
      }
    }
  }

  nextGeneration(): void {
    for (const row of this.area) row.forEach(cell => cell.calcNext());
    for (const row of this.area) row.forEach(cell => cell.tick());
  }

  setState(newState: boolean[][]): void {
    for (let i = 0; i < this.area.length; i++)
      for (let j = 0; j < this.area[i].length; j++)
        this.area[i][j].setState(newState[i][j]);
  }

  getState(currentState: boolean[][]): void {
    for (let i = 0; i < this.area.length; i++)
      for (let j = 0; j < this.area[i].length; j++)
        currentState[i][j] = this.area[i][j].getState();
  }

  toggleState(r: number, c: number): void {
    this.area[r][c].setState(!this.area[r][c].getState());
  }
}

export default LifeBoard;
