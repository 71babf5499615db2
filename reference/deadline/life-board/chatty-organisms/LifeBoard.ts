import { Cell } from './Cell';

// The dish all the cells live in
export class LifeBoard {
  protected dish: Cell[][] = [];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(thing: number | boolean[][], h?: number) {
    // typescript only lets you have one real constructor so check which one it is
    if (typeof thing === 'object') {
      this.populate(thing[0].length, thing.length);
      this.setState(thing);
    } else {
      this.populate(thing, Number(h));
    }
  }

  private populate(across: number, down: number): void {
    for (let i = 0; i < down; i++) {
      let shelf: Cell[] = [];
      for (let j = 0; j < across; j++) {
        shelf.push(new Cell());
      }
      this.dish.push(shelf);
    }
    // now everybody gets introduced
    let moves = [[-1, 0], [1, 0], [0, -1], [0, 1]];
    for (let i = 0; i < down; i++) {
      for (let j = 0; j < across; j++) {
        for (let move of moves) {
          let newI = i + move[0];
          let newJ = j + move[1];
          // dont fall off the edge!
          if (newI >= 0 && newI < down && newJ >= 0 && newJ < across) {
            this.dish[i][j].introduce(this.dish[newI][newJ]);
          }
        }
      }
    }
  }

  nextGeneration(): void {
    // first everyone thinks
    for (let shelf of this.dish) {
      for (let cell of shelf) {
        cell.predict();
      }
    }
    // then everyone changes
    for (let shelf of this.dish) {
      for (let cell of shelf) {
        cell.age();
      }
    }
  }

  setState(newState: boolean[][]): void {
    for (let i = 0; i < this.dish.length; i++) {
      for (let j = 0; j < this.dish[i].length; j++) {
        if (newState[i][j]) {
          this.dish[i][j].revive();
        } else {
          this.dish[i][j].kill();
        }
      }
    }
  }

  getState(currentState: boolean[][]): void {
    for (let i = 0; i < this.dish.length; i++) {
      for (let j = 0; j < this.dish[i].length; j++) {
        currentState[i][j] = this.dish[i][j].checkLiving();
      }
    }
  }

  toggleState(r: number, c: number): void {
    this.dish[r][c].revive();
  }
}
