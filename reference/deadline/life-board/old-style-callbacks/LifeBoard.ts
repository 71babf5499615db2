import { Cell } from "./Cell";

export class LifeBoard {
  private tiles: Cell[][];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(opt: number | boolean[][], h = 0) {
    var rows = opt instanceof Array ? opt.length : h;
    var cols = opt instanceof Array ? opt[0].length : opt;
    var tiles: Cell[][] = [];
    for (var i = 0; i < rows; i++) {
      tiles[i] = [];
      for (var j = 0; j < cols; j++) {
        tiles[i][j] = new Cell(opt instanceof Array ? opt[i][j] : false);
      }
    }
    tiles.forEach(function (row, y) {
      row.forEach(function (tile, x) {
        for (var a = y - 1; a <= y + 1; a++) {
          for (var b = x - 1; b <= x + 1; b++) {
            if (tiles[a] && tiles[a][b] && tiles[a][b] !== tile) {
              tile.linkTo(tiles[a][b]);
            }
          }
        }
      });
    });
    this.tiles = tiles;
  }

  nextGeneration(): void {
    this.tiles.forEach(function (row) {
      // first figure out, then switch
      row.forEach(function (tile) {
        tile.figureOut();
      });
      row.forEach(function (tile) {
        tile.switchOver();
      });
    });
  }

  setState(newState: boolean[][]): void {
    newState.forEach(function (row, y) {
      for (var x = 0; x < row.length; x++) {
        this.tiles[y][x].setActive(row[x]);
      }
    });
  }

  getState(currentState: boolean[][]): void {
    this.tiles.forEach(function (row, y) {
      row.forEach(function (tile, x) {
        currentState[y][x] = tile.isActive();
      });
    });
  }

  toggleState(r: number, c: number): void {
    var tile = this.tiles[r][c];
    tile.setActive(!tile.isActive());
  }
}
