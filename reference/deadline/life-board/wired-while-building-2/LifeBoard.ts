import { Cell } from "./Cell";

export default class LifeBoard {
  private tiles: Cell[][] = [];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(input: number | boolean[][], h = 0) {
    const sized = typeof input === "number";
    const rows = sized ? h : input.length;
    const cols = sized ? input : input[0].length;

    for (let y = 0; y < rows; y++) {
      this.tiles.push([]);
      for (let x = 0; x < cols; x++) {
        const tile = new Cell(sized ? false : input[y][x]);
        this.tiles[y].push(tile);
        for (const dy of [-1, 0, 1]) {
          for (const dx of [-1, 0, 1]) {
            const other = this.tiles[y + dy]?.[x + dx];
            if (other !== undefined && other !== tile) {
              tile.meet(other);
            }
          }
        }
      }
    }
  }

  nextGeneration(): void {
    this.tiles.map((row) => row.map((t) => t.plan()));
    this.tiles.map((row) => row.map((t) => t.go()));
  }

  setState(newState: boolean[][]): void {
    this.tiles.map((row, y) => row.map((t, x) => t.force(newState[y][x])));
  }

  getState(currentState: boolean[][]): void {
    this.tiles.map((row, y) => row.map((t, x) => (currentState[y][x] = t.check())));
  }

  toggleState(r: number, c: number): void {
    this.tiles[r][c].force(!this.tiles[r][c].check());
  }
}
