import { Cell } from "./Cell";

const OFFSETS = [-1, 0, 1].flatMap((a) => [-1, 0, 1].map((b) => [a, b])).filter(([a, b]) => a !== 0 || b !== 0);

export default class LifeBoard {
  private _cells: Cell[][];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(props: number | boolean[][], h = 0) {
    const seed: boolean[][] =
      typeof props === "number" ? Array.from({ length: h }, () => Array(props).fill(false)) : props;
    this._cells = seed.map((row) => row.map((v) => new Cell(v)));

    const H = seed.length;
    const W = seed[0].length;
    this._cells.forEach((row, y) =>
      row.forEach((cell, x) =>
        OFFSETS.forEach(([dy, dx]) => {
          // % stops the undefined error
          const ny = (y + dy + H) % H;
          const nx = (x + dx + W) % W;
          cell.link(this._cells[ny][nx]);
        }),
      ),
    );
  }

  nextGeneration(): void {
    this._cells.flat().forEach((c) => c.evaluate());
    this._cells.flat().forEach((c) => c.flush());
  }

  setState(newState: boolean[][]): void {
    newState.forEach((row, y) => row.forEach((v, x) => this._cells[y][x].load(v)));
  }

  getState(currentState: boolean[][]): void {
    this._cells.forEach((row, y) => row.forEach((c, x) => (currentState[y][x] = c.state)));
  }

  toggleState(r: number, c: number): void {
    const cell = this._cells[r][c];
    cell.load(!cell.state);
  }
}
