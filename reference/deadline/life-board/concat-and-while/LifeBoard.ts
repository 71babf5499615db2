import { Cell } from './Cell';

export class LifeBoard {
  private lights: Cell[][] = [];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    const tall = typeof widthOrState === 'number' ? h : widthOrState.length;
    const wide = typeof widthOrState === 'number' ? widthOrState : widthOrState[0].length;
    let r = 0;
    while (r < tall) {
      this.lights[r] = [];
      while (this.lights[r].length < wide) this.lights[r].push(new Cell());
      r++;
    }
    for (r = 0; r < tall; r++) {
      for (let c = 0; c < wide; c++) {
        const me = this.lights[r][c];
        const from = c === 0 ? 0 : c - 1;
        if (r > 0) me.addAll(this.lights[r - 1].slice(from, c + 2));
        me.addAll(this.lights[r].slice(from, c + 2).filter(x => x !== me));
        if (r + 1 < tall) me.addAll(this.lights[r + 1].slice(from, c + 2));
      }
    }
    if (typeof widthOrState !== 'number') this.setState(widthOrState);
  }

  /** Moves every cell on by one generation, all at once. */
  nextGeneration(): void {
    for (const light of this.lights.flat()) {
      let howManyOn = 0;
      for (const other of light.getList()) {
        if (other.getOn()) howManyOn++;
      }
      light.tell(howManyOn);
    }
    for (const light of this.lights.flat()) light.change();
  }

  /** Makes each cell alive or dead as `newState` says. `newState` is always the board's size. */
  setState(newState: boolean[][]): void {
    let r = 0;
    while (r < newState.length) {
      let c = 0;
      while (c < newState[r].length) {
        this.lights[r][c].setOn(newState[r][c]);
        c++;
      }
      r++;
    }
  }

  /** Writes each cell's state into `currentState`, which is the board's size. */
  getState(currentState: boolean[][]): void {
    let r = 0;
    let c = 0;
    while (r < currentState.length) {
      while (c < currentState[r].length) {
        currentState[r][c] = this.lights[r][c].getOn();
        c++;
      }
      r++;
    }
  }

  /** Flips the cell at row `r`, column `c` between alive and dead. */
  toggleState(r: number, c: number): void {
    this.lights[r][c].setOn(!this.lights[r][c].getOn());
  }
}
