import { Cell } from './Cell.ts';

function blank(w: number, h: number): boolean[][] {
  return Array.from({ length: h }, () => new Array<boolean>(w).fill(false));
}

export class LifeBoard {
  private readonly world: Cell[][];

  constructor(...args: [w: number, h: number] | [state: boolean[][]]) {
    const start = args.length === 2 ? blank(args[0], args[1]) : args[0];
    this.world = start.map((line) => line.map((v) => new Cell(v)));
    this.world.forEach((line, r) => {
      line.forEach((cell, c) => {
        const block = this.world
          .slice(Math.max(r - 1, 0), r + 2)
          .flatMap((l) => l.slice(Math.max(c - 1, 0), c + 2));
        cell.add(...block.filter((o) => o !== cell));
      });
    });
  }

  nextGeneration(): void {
    this.world.flat().forEach((cell) => cell.evaluate());
    this.world.flat().forEach((cell) => cell.tick());
  }

  setState(newState: boolean[][]): void {
    newState.forEach((line, r) => line.forEach((v, c) => this.world[r][c].assign(v)));
  }

  getState(currentState: boolean[][]): void {
    this.world.forEach((line, r) => {
      line.forEach((cell, c) => {
        currentState[r][c] = cell.value();
      });
    });
  }

  toggleState(r: number, c: number): void {
    this.world[r][c].flip();
  }
}
