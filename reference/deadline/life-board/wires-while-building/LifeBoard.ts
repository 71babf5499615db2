import { Cell } from './Cell';

export class LifeBoard {
  private dish: Cell[][] = []; // like a petri dish

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(thing: number | boolean[][], h = 0) {
    if (typeof thing === 'number') this.grow(thing, h);
    else {
      this.grow(thing[0].length, thing.length);
      this.setState(thing);
    }
  }

  private grow(w: number, h: number) {
    for (let i = 0; i < h; i++) {
      this.dish.push([]);
      for (let j = 0; j < w; j++) {
        this.dish[i].push(new Cell());
        this.findMates(i, j); // saves doing another loop
      }
    }
  }

  private findMates(i: number, j: number) {
    for (let u = -1; u <= 1; u++) {
      for (let v = -1; v <= 1; v++) {
        // the ?. fixed the undefined error
        const m = this.dish[i + u]?.[j + v];
        if (m && m !== this.dish[i][j]) this.dish[i][j].newMate(m);
      }
    }
  }

  nextGeneration(): void {
    // ready...
    for (const r of this.dish) for (const c of r) c.getReady();
    // go!
    for (const r of this.dish) for (const c of r) c.go();
  }

  setState(newState: boolean[][]): void {
    for (let i = 0; i < this.dish.length; i++) {
      for (let j = 0; j < this.dish[i].length; j++) {
        this.dish[i][j].become(newState[i][j]);
      }
    }
  }

  getState(currentState: boolean[][]): void {
    for (let i = 0; i < this.dish.length; i++) {
      for (let j = 0; j < this.dish.length; j++) {
        currentState[i][j] = this.dish[i][j].alive();
      }
    }
  }

  toggleState(r: number, c: number): void {
    this.dish[r][c].become(!this.dish[r][c].alive());
  }
}
