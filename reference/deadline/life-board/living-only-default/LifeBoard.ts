import { Cell } from './Cell';

export default class LifeBoard {
  private dish: Cell[][] = [];
  private ghost = new Cell(); // stands in for anything past the edge

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(seed: number | boolean[][], h = 0) {
    const tall = typeof seed == 'number' ? h : seed.length;
    const wide = typeof seed == 'number' ? seed : seed[0].length;

    for (let r = 0; r < tall; r++) {
      this.dish.push([]);
      for (let c = 0; c < wide; c++) this.dish[r].push(new Cell());
    }

    const at = (r: number, c: number) => (r < 0 || c < 0 || r >= tall || c >= wide ? this.ghost : this.dish[r][c]);

    for (let r = 0; r < tall; r++) {
      for (let c = 0; c < wide; c++) {
        this.dish[r][c].join([
          at(r - 1, c - 1), at(r - 1, c), at(r - 1, c + 1),
          at(r, c - 1),                   at(r, c + 1),
          at(r + 1, c - 1), at(r + 1, c), at(r + 1, c + 1),
        ]);
      }
    }

    if (typeof seed != 'number') this.setState(seed);
  }

  nextGeneration(): void {
    for (const strip of this.dish) for (const germ of strip) germ.sealFate();
    for (const strip of this.dish) for (const germ of strip) germ.meetFate();
  }

  setState(newState: boolean[][]): void {
    for (let r = 0; r < this.dish.length; r++)
      for (let c = 0; c < this.dish[r].length; c++) this.dish[r][c].setBreathing(newState[r][c]);
  }

  getState(currentState: boolean[][]): void {
    for (let r = 0; r < this.dish.length; r++)
      for (let c = 0; c < this.dish[r].length; c++) currentState[r][c] = this.dish[r][c].isBreathing();
  }

  toggleState(r: number, c: number): void {
    const germ = this.dish[r][c];
    germ.setBreathing(!germ.isBreathing());
  }
}
