import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private matrix: LifeCell[][] = [];

  constructor(rows: number, cols: number) {
    for (var i = 0; i < rows; i++) {
      var temp = [];
      for (var j = 0; j < cols; j++) {
        temp.push(new LifeCell());
      }
      this.matrix.push(temp);
    }

    // same trick as the maze lab
    var di = [-1, 1, 0, 0];
    var dj = [0, 0, -1, 1];
    for (var i = 0; i < rows; i++) {
      for (var j = 0; j < cols; j++) {
        for (var d = 0; d < di.length; d++) {
          var x = i + di[d];
          var y = j + dj[d];
          if (x > -1 && y > -1 && x < rows && y < cols) {
            this.matrix[i][j].addNeighbor(this.matrix[x][y]);
          }
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.matrix[row][col];
  }

  plan(): void {
    for (var i = 0; i < this.matrix.length; i++) {
      for (var j = 0; j < this.matrix[0].length; j++) {
        this.matrix[i][j].plan();
      }
    }
  }

  act(): void {
    for (var i = 0; i < this.matrix.length; i++) {
      for (var j = 0; j < this.matrix[0].length; j++) {
        this.matrix[i][j].act();
      }
    }
  }
}
