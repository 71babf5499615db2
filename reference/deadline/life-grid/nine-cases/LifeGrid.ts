import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private cells: Cell[][];

  constructor(rows: number, cols: number) {
    this.cells = [];
    for (let i = 0; i < rows; i++) {
      let temp = [];
      for (let j = 0; j < cols; j++) {
        temp.push(new LifeCell());
      }
      this.cells.push(temp);
    }

    const lastRow = rows - 1;
    const lastCol = cols - 1;
    for (let i = 0; i < rows; i++) {
      for (let j = 0; j < cols; j++) {
        let spots: number[][];
        if (i === 0 && j === 0) {
          // top left corner
          spots = [[0, 1], [1, 0], [1, 1]];
        } else if (i === 0 && j === lastCol) {
          // top right corner
          spots = [[0, j - 1], [1, j - 1], [1, j]];
        } else if (i === lastRow && j === 0) {
          // bottom left corner
          spots = [[i - 1, 0], [i - 1, 1], [i, 1]];
        } else if (i === lastRow && j === lastCol) {
          // bottom right corner
          spots = [[i - 1, j], [i - 1, j - 1], [i, j - 1]];
        } else if (i === 0) {
          // top side
          spots = [[0, j - 1], [0, j + 1], [1, j - 1], [1, j], [1, j + 1]];
        } else if (i === lastRow) {
          // bottom side
          spots = [[i, j - 1], [i, j + 1], [i - 1, j - 1], [i - 1, j], [i - 1, j + 1]];
        } else if (j === 0) {
          // left side
          spots = [[i - 1, 0], [i + 1, 0], [i - 1, 1], [i, 1], [i + 1, 1]];
        } else if (j === lastCol) {
          // right side
          spots = [[i - 1, j], [i + 1, j], [i - 1, j - 1], [i, j - 1], [i + 1, j - 1]];
        } else {
          // middle
          spots = [
            [i - 1, j - 1], [i - 1, j], [i - 1, j + 1], [i, j - 1],
            [i, j + 1], [i + 1, j - 1], [i + 1, j], [i + 1, j + 1],
          ];
        }
        for (let k = 0; k < spots.length; k++) {
          this.cells[i][j].addNeighbor(this.cells[spots[k][0]][spots[k][1]]);
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.cells[row][col];
  }

  plan(): void {
    for (let i = 0; i < this.cells.length; i++) {
      for (let j = 0; j < this.cells[0].length; j++) {
        this.cells[i][j].plan();
      }
    }
  }

  act(): void {
    for (let i = 0; i < this.cells.length; i++) {
      for (let j = 0; j < this.cells[0].length; j++) {
        this.cells[i][j].act();
      }
    }
  }
}
