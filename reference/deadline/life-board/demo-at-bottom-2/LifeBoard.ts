import { Cell } from './Cell';

export class LifeBoard {
  private cells: Cell[][] = [];
  private w = 0;
  private h = 0;

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(thing: number | boolean[][], h = 0) {
    if (h > 0) {
      this.w = thing as number;
      this.h = h;
      this.start();
    } else {
      var arr = thing as boolean[][];
      this.w = arr[0].length;
      this.h = arr.length;
      this.start();
      this.setState(arr);
    }
  }

  start() {
    for (var i = 0; i < this.h; i++) {
      this.cells[i] = [];
      for (var j = 0; j < this.w; j++) { this.cells[i][j] = new Cell(); }
    }
    for (var i = 0; i < this.h; i++) {
      for (var j = 0; j < this.w; j++) {
        var spots = [[i-1,j-1],[i-1,j],[i-1,j+1],[i,j-1],[i,j+1],[i+1,j-1],[i+1,j],[i+1,j+1]];
        spots = spots.filter(s => s[0] != -1 && s[1] != -1 && s[0] != this.h && s[1] != this.w);
        for (var s of spots) { this.cells[i][j].addBuddy(this.cells[s[0]][s[1]]); }
      }
    }
  }

  nextGeneration(): void {
    for (var i = 0; i < this.h; i++) {
      for (var j = 0; j < this.w; j++) { this.cells[i][j].doRules(); }
    }
    // this.print();
    for (var i = 0; i < this.h; i++) {
      for (var j = 0; j < this.w; j++) { this.cells[i][j].doUpdate(); }
    }
  }

  setState(newState: boolean[][]): void {
    for (var i = 0; i < this.h; i++) {
      for (var j = 0; j < this.w; j++) { this.cells[i][j].makeMe(newState[i][j]); }
    }
  }

  getState(currentState: boolean[][]): void {
    for (var i = 0; i < this.h; i++) {
      for (var j = 0; j < this.w; j++) { currentState[i][j] = this.cells[i][j].amIAlive(); }
    }
  }

  toggleState(r: number, c: number): void {
    this.cells[r][c].makeMe(!this.cells[r][c].amIAlive());
  }

  print() {
    for (var row of this.cells) {
      console.log(row.map(c => c.amIAlive() ? "#" : ".").join(""));
    }
    console.log("-----");
  }
}

// blinker
const test = new LifeBoard(5, 5);
test.toggleState(2, 1);
test.toggleState(2, 2);
test.toggleState(2, 3);
test.print();
test.nextGeneration();
test.print();
console.log(test.getState());
