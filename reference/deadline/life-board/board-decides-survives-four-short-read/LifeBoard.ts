import { Cell } from './Cell';

export class LifeBoard {
  private data: Cell[][] = [];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(input: number | boolean[][], h = 0) {
    let rows = h;
    let cols = 0;
    if (typeof input === 'number') cols = input;
    else { rows = input.length; cols = input[0].length; }

    for (let i = 0; i < rows; i++) {
      let temp: Cell[] = [];
      for (let j = 0; j < cols; j++) temp.push(new Cell());
      this.data.push(temp);
    }
    for (let i = 0; i < rows; i++)
      for (let j = 0; j < cols; j++)
        for (let m = -1; m <= 1; m++)
          for (let n = -1; n <= 1; n++)
            if (Math.abs(m) + Math.abs(n) > 0 && this.data[i + m] && this.data[i + m][j + n])
              this.data[i][j].add(this.data[i + m][j + n]);

    if (typeof input !== 'number') this.setState(input);
  }

  nextGeneration(): void {
    for (let row of this.data) {
      for (let c of row) {
        let n = c.liveCount();
        if (c.getVal()) c.setNewVal(n >= 2 && n <= 4);
        else c.setNewVal(n == 3);
      }
    }
    for (let row of this.data) {
      for (let c of row) c.copyOver();
    }
  }

  setState(newState: boolean[][]): void {
    for (let i = 0; i < this.data.length; i++)
      for (let j = 0; j < this.data[i].length; j++)
        this.data[i][j].setVal(newState[i][j]);
  }

  getState(currentState: boolean[][]): void {
    for (let i = 0; i < this.data.length - 1; i++)
      for (let j = 0; j < this.data[i].length; j++)
        currentState[i][j] = this.data[i][j].getVal();
  }

  toggleState(r: number, c: number): void {
    this.data[r][c].setVal(!this.data[r][c].getVal());
  }
}
