import Cell from "./Cell";

const directions = [
  { dx: -1, dy: -1 },
  { dx: 0, dy: -1 },
  { dx: 1, dy: -1 },
  { dx: -1, dy: 0 },
  { dx: 1, dy: 0 },
  { dx: -1, dy: 1 },
  { dx: 0, dy: 1 },
  { dx: 1, dy: 1 },
];

export class LifeBoard {
  private data: Cell[][] = [];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    if (Array.isArray(widthOrState)) {
      this.init(widthOrState[0].length, widthOrState.length);
      this.setState(widthOrState);
    } else {
      this.init(widthOrState, h);
    }
  }

  private init(width: number, height: number) {
    this.data = Array.from(Array(height), () =>
      Array.from(Array(width), () => new Cell())
    );

    this.data.forEach((row, y) => {
      row.forEach((cell, x) => {
        directions.forEach(({ dx, dy }) => {
          const item = this.data[y + dy]?.[x + dx];
          if (item) {
            cell.addNeighbor(item);
          }
        });
      });
    });
  }

  nextGeneration(): void {
    this.data.forEach((row) => row.forEach((cell) => cell.handleRules()));
    this.data.forEach((row) => row.forEach((cell) => cell.handleUpdate()));
  }

  setState(newState: boolean[][]): void {
    this.data.forEach((row, y) => {
      row.forEach((cell, x) => cell.setActive(newState[y][x]));
    });
  }

  getState(currentState: boolean[][]): void {
    this.data.forEach((row, y) => {
      row.forEach((cell, x) => {
        currentState[y][x] = cell.isActive();
      });
    });
  }

  toggleState(r: number, c: number): void {
    const target = this.data[r][c];
    target.setActive(!target.isActive());
  }
}
