import { Cell } from './Cell';

export default class LifeBoard {
  private game: Cell[][] = [];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    let tall = h;
    let wide;
    if (typeof widthOrState == 'number') wide = widthOrState;
    else {
      tall = widthOrState.length;
      wide = widthOrState[0].length;
    }

    for (let a = 0; a < tall; a++) {
      this.game[a] = [];
      for (let b = 0; b < wide; b++) this.game[a][b] = new Cell();
    }

    for (let a = 0; a < tall; a++) {
      for (let b = 0; b < wide; b++) {
        const cell = this.game[a][b];
        try {
          cell.newNeighbour(this.game[a - 1][b - 1]);
          cell.newNeighbour(this.game[a - 1][b]);
          cell.newNeighbour(this.game[a - 1][b + 1]);
          cell.newNeighbour(this.game[a][b - 1]);
          cell.newNeighbour(this.game[a][b + 1]);
          cell.newNeighbour(this.game[a + 1][b - 1]);
          cell.newNeighbour(this.game[a + 1][b]);
          cell.newNeighbour(this.game[a + 1][b + 1]);
        } catch (e) {
          // off the edge, just skip that one
        }
      }
    }

    if (typeof widthOrState != 'number') this.setState(widthOrState);
  }

  nextGeneration(): void {
    for (let a = 0; a < this.game.length; a++) {
      for (let b = 0; b < this.game[a].length; b++) this.game[a][b].startRound();
    }
    for (let a = 0; a < this.game.length; a++) {
      for (let b = 0; b < this.game[a].length; b++) this.game[a][b].endRound();
    }
  }

  setState(newState: boolean[][]): void {
    for (let a = 0; a < this.game.length; a++) {
      for (let b = 0; b < this.game[a].length; b++) this.game[a][b].changeAlive(newState[a][b]);
    }
  }

  getState(currentState: boolean[][]): void {
    for (let a = 0; a < this.game.length; a++) {
      for (let b = 0; b < this.game[a].length; b++) currentState[a][b] = this.game[a][b].checkAlive();
    }
  }

  toggleState(r: number, c: number): void {
    const now = this.game[r][c].checkAlive();
    this.game[r][c].changeAlive(now == false);
  }
}
