import { Cell } from './Cell';

export class LifeBoard {
  private cells: Cell[][] = [];
  private outside = new Cell();
  private generation = 0;
  private width: number;
  private height: number;

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    if (typeof widthOrState === 'number') {
      this.width = widthOrState;
      this.height = h;
      this.create();
    } else {
      this.width = widthOrState[0].length;
      this.height = widthOrState.length;
      this.create();
      this.setState(widthOrState);
    }
  }

  private create(): void {
    for (let r = 0; r < this.height; r++) {
      const row: Cell[] = [];
      for (let c = 0; c < this.width; c++) {
        row.push(new Cell());
      }
      this.cells.push(row);
    }
    this.introduce();
  }

  private at(r: number, c: number): Cell {
    if (r < 0 || c < 0 || r >= this.height || c >= this.width) {
      return this.outside;
    }
    return this.cells[r][c];
  }

  private introduce(): void {
    for (let r = 0; r < this.height; r++) {
      for (let c = 0; c < this.width; c++) {
        const list: Cell[] = [];
        list.push(this.at(r - 1, c - 1));
        list.push(this.at(r - 1, c));
        list.push(this.at(r - 1, c + 1));
        list.push(this.at(r, c - 1));
        list.push(this.at(r, c + 1));
        list.push(this.at(r + 1, c - 1));
        list.push(this.at(r + 1, c));
        list.push(this.at(r + 1, c + 1));
        this.at(r, c).setNeighbours(list);
      }
    }
  }

  nextGeneration(): void {
    for (const cell of this.cells.flat()) {
      const living = cell.countLiving();
      if (living < 2 || living > 3) {
        cell.setNext(false);
      } else if (living === 3) {
        cell.setNext(true);
      } else {
        cell.setNext(cell.getCurrent());
      }
    }
    for (const cell of this.cells.flat()) {
      cell.useNextState();
    }
    this.generation++;
  }

  setState(newState: boolean[][]): void {
    for (let r = 0; r < this.height; r++) {
      for (let c = 0; c < this.width; c++) {
        this.at(r, c).setCurrent(newState[r][c]);
      }
    }
  }

  getState(currentState: boolean[][]): void {
    for (let r = 0; r < this.height; r++) {
      for (let c = 0; c < this.width; c++) {
        currentState[r][c] = this.at(r, c).getCurrent();
      }
    }
  }

  toggleState(r: number, c: number): void {
    this.at(r, c).setCurrent(!this.at(r, c).getCurrent());
  }

  population(): number {
    let total = 0;
    for (const cell of this.cells.flat()) {
      if (cell.getCurrent()) {
        total++;
      }
    }
    return total;
  }

  toString(): string {
    const picture = this.cells.map((row) => row.join('')).join('\n');
    return `Generation ${this.generation}, ${this.population()} alive\n${picture}`;
  }
}
