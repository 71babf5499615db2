// Intro to Programming - Assignment 4
// LifeGrid
import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private gameBoard: Cell[][];

  constructor(private rows: number, private cols: number) {
    this.gameBoard = [];
    this.createCells();
    this.assignNeighbors();
  }

  private createCells(): void {
    for (let row = 0; row < this.rows; row++) {
      this.gameBoard.push([]);
      for (let col = 0; col < this.cols; col++) {
        this.gameBoard[row].push(new LifeCell());
      }
    }
  }

  private assignNeighbors(): void {
    for (let row = 0; row < this.rows; row++) {
      for (let col = 0; col < this.cols; col++) {
        for (let nRow = row - 1; nRow <= row + 1; nRow++) {
          for (let nCol = col - 1; nCol <= col + 1; nCol++) {
            const isSelf = nRow === row && nCol === col;
            const isOutside = nRow < 0 || nCol < 0 || nRow >= this.rows || nCol >= this.cols;
            if (!isSelf && !isOutside) {
              this.cellAt(row, col).addNeighbor(this.cellAt(nRow, nCol));
            }
          }
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.gameBoard[row][col];
  }

  plan(): void {
    for (let row = 0; row < this.rows; row++) {
      for (let col = 0; col < this.cols; col++) {
        this.cellAt(row, col).plan();
      }
    }
  }

  act(): void {
    for (let row = 0; row < this.rows; row++) {
      for (let col = 0; col < this.cols; col++) {
        this.cellAt(row, col).plan();
      }
    }
  }
}
