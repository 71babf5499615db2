import { Cell } from "./Cell.js";

export class LifeBoard {
  private boxes: Cell[][] = [];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: any, h = 0) {
    let gotArray = Array.isArray(widthOrState);
    let rowCount = gotArray ? widthOrState.length : h;
    let colCount = gotArray ? widthOrState[0].length : widthOrState;

    for (let i = 0; i < rowCount; i++) {
      this.boxes.push([]);
      for (let j = 0; j < colCount; j++) {
        this.boxes[i].push(new Cell());
      }
    }
    for (let i = 0; i < rowCount; i++) {
      for (let j = 0; j < colCount; j++) {
        let box = this.boxes[i][j];
        this.tryAdd(box, i - 1, j - 1);
        this.tryAdd(box, i - 1, j);
        this.tryAdd(box, i - 1, j + 1);
        this.tryAdd(box, i, j - 1);
        this.tryAdd(box, i, j + 1);
        this.tryAdd(box, i + 1, j - 1);
        this.tryAdd(box, i + 1, j);
        this.tryAdd(box, i + 1, j + 1);
      }
    }
    if (gotArray) this.setState(widthOrState);
  }

  private tryAdd(box, i, j) {
    if (this.boxes[i] != undefined && this.boxes[i][j] != undefined) {
      box.addNeighbor(this.boxes[i][j]);
    }
  }

  nextGeneration() {
    for (let row of this.boxes) {
      for (let box of row) box.findNext();
    }
    for (let row of this.boxes) {
      for (let box of row) box.update();
    }
  }

  setState(newState: boolean[][]) {
    for (let i = 0; i < newState.length; i++) {
      for (let j = 0; j < newState[i].length; j++) {
        this.boxes[i][j].setVal(newState[i][j]);
      }
    }
  }

  getState(currentState: boolean[][]) {
    for (let i = 0; i < this.boxes.length; i++) {
      currentState.push(this.boxes[i].map((box) => box.getVal()));
    }
  }

  toggleState(r: number, c: number) {
    this.boxes[r][c].setVal(!this.boxes[r][c].getVal());
  }
}
