import { Cell } from './Cell';

export class LifeBoard {
  private town: Cell[][] = [];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    if (typeof widthOrState === 'number') {
      for (let i = 0; i < h; i++) {
        this.town.push([]);
        for (let j = 0; j < widthOrState; j++) {
          this.town[i].push(new Cell());
        }
      }
      for (let i = 0; i < h; i++) {
        for (let j = 0; j < widthOrState; j++) {
          const me = this.town[i][j];
          me.befriend(this.town[i][j + 1]);
          me.befriend(this.town[i][j - 1]);
          if (i + 1 < h) {
            me.befriend(this.town[i + 1][j - 1]);
            me.befriend(this.town[i + 1][j]);
            me.befriend(this.town[i + 1][j + 1]);
          }
        }
      }
    } else {
      for (let i = 0; i < widthOrState.length; i++) {
        this.town.push([]);
        for (let j = 0; j < widthOrState[i].length; j++) {
          this.town[i].push(new Cell(widthOrState[i][j]));
        }
      }
      for (let i = 0; i < widthOrState.length; i++) {
        for (let j = 0; j < widthOrState[i].length; j++) {
          const me = this.town[i][j];
          me.befriend(this.town[i][j + 1]);
          me.befriend(this.town[i][j - 1]);
          if (i + 1 < widthOrState.length) {
            me.befriend(this.town[i + 1][j - 1]);
            me.befriend(this.town[i + 1][j]);
            me.befriend(this.town[i + 1][j + 1]);
          }
        }
      }
    }
  }

  nextGeneration(): void {
    const everyone = this.town.flat();
    everyone.forEach(c => c.chooseFate());
    everyone.forEach(c => c.meetFate());
  }

  setState(newState: boolean[][]): void {
    for (let i = 0; i < newState.length; i++) {
      for (let j = 0; j < newState[i].length; j++) {
        newState[i][j] ? this.town[i][j].revive() : this.town[i][j].kill();
      }
    }
  }

  getState(currentState: boolean[][]): void {
    for (let i = 0; i < this.town.length; i++) {
      for (let j = 0; j < this.town[i].length; j++) {
        if (this.town[i][j].checkAlive()) {
          currentState[i][j] = true;
        }
      }
    }
  }

  toggleState(r: number, c: number): void {
    const cell = this.town[r][c];
    cell.checkAlive() ? cell.kill() : cell.revive();
  }
}
