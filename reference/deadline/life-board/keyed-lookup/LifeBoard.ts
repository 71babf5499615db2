import { Cell } from './Cell';

const key = (r: number, c: number) => `${r}:${c}`;

export class LifeBoard {
  private layout: Cell[][] = [];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(config: number | boolean[][], h = 0) {
    const initial = typeof config === 'object' ? config : undefined;
    const rowCount = initial?.length ?? h;
    const colCount = initial?.[0].length ?? (config as number);
    const byKey = new Map<string, Cell>();

    for (let r = 0; r < rowCount; r += 1) {
      this.layout[r] = [];
      for (let c = 0; c < colCount; c += 1) {
        this.layout[r][c] = new Cell({ active: initial?.[r][c] ?? false });
        byKey.set(key(r, c), this.layout[r][c]);
      }
    }

    byKey.forEach((cell, k) => {
      const [r, c] = k.split(':').map(Number);
      for (let dr = -1; dr <= 1; dr += 1) {
        for (let dc = -1; dc <= 1; dc += 1) {
          if (dr === 0 || dc === 0) continue;
          const other = byKey.get(key(r + dr, c + dc));
          if (other) cell.linkTo(other);
        }
      }
    });
  }

  nextGeneration(): void {
    this.layout.flat().forEach((cell) => cell.queue());
    this.layout.flat().forEach((cell) => cell.render());
  }

  setState(newState: boolean[][]): void {
    this.layout.forEach((row, r) => {
      row.forEach((cell, c) => cell.setActive(newState[r][c]));
    });
  }

  getState(currentState: boolean[][]): void {
    for (let r = 0; r < this.layout.length; r += 1) {
      for (let c = 0; c <
    }
  }

  toggleState(r: number, c: number): void {
    const cell = this.layout[r][c];
    cell.setActive(!cell.isActive());
  }
}
