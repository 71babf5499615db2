import { Cell } from './Cell.ts';

function around<T>(items: T[], index: number): T[] {
  return items.slice(index - 1, index + 2);
}

export class LifeBoard {
  private readonly cells: Cell[][];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(source: number | boolean[][], h?: number) {
    const pattern: boolean[][] = typeof source === 'number' ? Array(h).fill(Array(source).fill(false)) : source;
    this.cells = pattern.map((row) => row.map((alive) => new Cell(alive)));
    this.cells.forEach((row, r) => {
      row.forEach((cell, c) => {
        const block = around(this.cells, r).flatMap((line) => around(line, c));
        cell.befriend(...block.filter((other) => other !== cell));
      });
    });
  }

  nextGeneration(): void {
    const all = this.cells.flat();
    all.forEach((cell) => cell.decide());
    all.forEach((cell) => cell.apply());
  }

  setState(newState: boolean[][]): void {
    newState.forEach((row, r) => row.forEach((alive, c) => this.cells[r][c].assign(alive)));
  }

  getState(currentState: boolean[][]): void {
    this.cells.forEach((row, r) => {
      currentState[r].splice(0, row.length, ...row.map((cell) => cell.value()));
    });
  }

  toggleState(r: number, c: number): void {
    const cell = this.cells[r][c];
    cell.assign(!cell.value());
  }
}
