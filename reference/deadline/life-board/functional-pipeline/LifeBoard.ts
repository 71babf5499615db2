import { Cell } from './Cell';

type Pattern = boolean[][];

const STEPS = [-1, 0, 1];
const DELTAS = STEPS.flatMap((dr) => STEPS.map((dc) => ({ dr, dc }))).filter(({ dr, dc }) => dr || dc);

const blank = (w: number, h: number): Pattern =>
  Array.from({ length: h }, () => Array<boolean>(w).fill(false));

function toCells(pattern: Pattern): Cell[][] {
  const cells: Cell[][] = [];
  while (pattern.length > 0) {
    const row = pattern.shift()!;
    cells.push(row.map((alive) => new Cell(alive)));
  }
  return cells;
}

function wire(cells: Cell[][]): void {
  if (cells.length < 2 || cells[0].length < 2) return;
  cells.forEach((row, r) =>
    row.forEach((cell, c) =>
      cell.surroundWith(...DELTAS.map(({ dr, dc }) => cells[r + dr]?.[c + dc]).filter(Boolean)),
    ),
  );
}

export class LifeBoard {
  private readonly cells: Cell[][];

  constructor(w: number, h: number);
  constructor(state: Pattern);
  constructor(seed: number | Pattern, h = 0) {
    this.cells = toCells(typeof seed === 'number' ? blank(seed, h) : seed);
    wire(this.cells);
  }

  nextGeneration(): void {
    const everyone = this.cells.flat();
    everyone.forEach((cell) => cell.stage());
    everyone.forEach((cell) => cell.commit());
  }

  setState(newState: Pattern): void {
    newState.forEach((row, r) => row.forEach((alive, c) => this.cells[r][c].become(alive)));
  }

  getState(currentState: Pattern): void {
    this.cells.forEach((row, r) => row.forEach(({ alive }, c) => (currentState[r][c] = alive)));
  }

  toggleState(r: number, c: number): void {
    const cell = this.cells[r][c];
    cell.become(!cell.alive);
  }
}
