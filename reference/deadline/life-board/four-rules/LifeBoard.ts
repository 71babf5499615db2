import { Cell } from './Cell';

export class LifeBoard {
  private town: Cell[][] = [];
  private across: number;
  private down: number;

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    if (typeof widthOrState === 'number') {
      this.across = widthOrState;
      this.down = h;
    } else {
      this.across = widthOrState[0].length;
      this.down = widthOrState.length;
    }
    this.buildTown();
    this.meetEveryone();
    if (typeof widthOrState !== 'number') {
      this.setState(widthOrState);
    }
  }

  private buildTown(): void {
    for (let r = 0; r < this.down; r++) {
      let street: Cell[] = [];
      for (let c = 0; c < this.across; c++) {
        street.push(new Cell());
      }
      this.town.push(street);
    }
  }

  private meetEveryone(): void {
    for (let r = 0; r < this.down; r++) {
      for (let c = 0; c < this.across; c++) {
        let places = [[r-1, c-1], [r-1, c], [r-1, c+1], [r, c-1], [r, c+1], [r+1, c-1], [r+1, c], [r+1, c+1]];
        for (let p of places) {
          if (p[0] >= 0 && p[0] < this.down && p[1] >= 0 && p[1] < this.across) {
            this.town[r][c].addOther(this.town[p[0]][p[1]]);
          }
        }
      }
    }
  }

  nextGeneration(): void {
    for (let street of this.town) {
      for (let house of street) { house.predict(); }
    }
    for (let street of this.town) {
      for (let house of street) { house.newDay(); }
    }
  }

  setState(newState: boolean[][]): void {
    for (let r = 0; r < this.down; r++) {
      for (let c = 0; c < this.across; c++) { this.town[r][c].makeAlive(newState[r][c]); }
    }
  }

  getState(currentState: boolean[][]): void {
    for (let r = 0; r < this.down; r++) {
      for (let c = 0; c < this.across; c++) { currentState[r][c] = this.town[r][c].alive(); }
    }
  }

  toggleCell(r: number, c: number): void {
    this.town[r][c].makeAlive(!this.town[r][c].alive());
  }
}
