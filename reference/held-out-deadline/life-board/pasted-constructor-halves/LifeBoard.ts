import { Cell } from './Cell';

export class LifeBoard {
  private arr: Cell[][] = [];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    if (typeof widthOrState == 'number') {
      //constructor 1
      for (var i = 0; i < h; i++) {
        this.arr[i] = [];
        for (var j = 0; j < widthOrState; j++) {
          this.arr[i][j] = new Cell();
        }
      }
      for (var i = 0; i < this.arr.length; i++) {
        for (var j = 0; j < this.arr[0].length; j++) {
          for (var k = i - 1; k < i + 2; k++) {
            for (var l = j - 1; l < j + 2; l++) {
              if (k > -1 && l > -1 && k < this.arr.length && l < this.arr[0].length && (k != i || l != j)) {
                this.arr[i][j].addToList(this.arr[k][l]);
              }
            }
          }
        }
      }
    } else {
      //constructor 2
      for (var i = 0; i < widthOrState.length; i++) {
        this.arr[i] = [];
        for (var j = 0; j < widthOrState[0].length; j++) {
          this.arr[i][j] = new Cell();
        }
      }
      for (var i = 0; i < this.arr.length; i++) {
        for (var j = 0; j < this.arr[0].length; j++) {
          for (var k = i - 1; k < i + 2; k++) {
            for (var l = j - 1; l < j + 2; l++) {
              if (k > -1 && l > -1 && k < this.arr.length && l < this.arr[0].length && (k != i || l != j)) {
                this.arr[i][j].addToList(this.arr[k][l]);
              }
            }
          }
        }
      }
      this.setState(widthOrState);
    }
  }

  nextGeneration(): void {
    for (var i = 0; i < this.arr.length; i++) {
      for (var j = 0; j < this.arr[0].length; j++) {
        this.arr[i][j].checkRules();
      }
    }
    for (var i = 0; i < this.arr.length; i++) {
      for (var j = 0; j < this.arr[0].length; j++) {
        this.arr[i][j].change();
      }
    }
  }

  setState(newState: boolean[][]): void {
    for (var i = 0; i < this.arr.length; i++) {
      for (var j = 0; j < this.arr[0].length; j++) {
        this.arr[i][j].setStatus(newState[i][j]);
      }
    }
  }

  getState(currentState: boolean[][]): void {
    for (var i = 0; i < this.arr.length; i++) {
      for (var j = 0; j < this.arr[0].length; j++) {
        if (this.arr[i][j].getStatus() == true) {
          currentState[i][j] = true;
        }
      }
    }
  }

  toggleState(r: number, c: number): void {
    if (this.arr[r][c].getStatus() == true) {
      this.arr[r][c].setStatus(false);
    } else {
      this.arr[r][c].setStatus(true);
    }
  }
}
