import { Cell } from './Cell';

const STEPS = [-1, 0, 1];

export class LifeBoard {
  // static because they never change
  private static ROWS: number;
  private static COLS: number;
  private readonly layout: Cell[][] = [];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(config: number | boolean[][], h = 0) {
    LifeBoard.ROWS = typeof config === 'number' ? h : config.length;
    LifeBoard.COLS = typeof config === 'number' ? config : config[0].length;

    for (let r = 0; r < LifeBoard.ROWS; r++) {
      this.layout.push(Array.from({ length: LifeBoard.COLS }, () => new Cell()));
    }
    for (const [r, c] of this.positions()) {
      for (const dr of STEPS) {
        for (const dc of STEPS) {
          const peer = this.layout[r + dr]?.[c + dc];
          if (peer && (dr || dc)) this.layout[r][c].addPeer(peer);
        }
      }
    }
    if (typeof config !== 'number') this.setState(config);
  }

  private positions(): number[][] {
    const out: number[][] = [];
    for (let r = 0; r < LifeBoard.ROWS; r++) {
      for (let c = 0; c < LifeBoard.COLS; c++) out.push([r, c]);
    }
    return out;
  }

  nextGeneration(): void {
    for (const [r, c] of this.positions()) this.layout[r][c].stage();
    for (const [r, c] of this.positions()) this.layout[r][c].publish();
  }

  setState(newState: boolean[][]): void {
    for (const [r, c] of this.positions()) this.layout[r][c].setActive(newState[r][c]);
  }

  getState(currentState: boolean[][]): void {
    for (const [r, c] of this.positions()) currentState[r][c] = this.layout[r][c].isActive();
  }

  toggleState(r: number, c: number): void {
    this.layout[r][c].setActive(!this.layout[r][c].isActive());
  }
}
