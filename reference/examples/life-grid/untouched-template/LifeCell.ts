import { Cell } from './Cell';

export class LifeCell implements Cell {
  isAlive(): boolean {
    throw new Error('Not implemented');
  }

  toggle(): void {
    throw new Error('Not implemented');
  }

  die(): void {
    throw new Error('Not implemented');
  }

  addNeighbor(neighbor: Cell): void {
    throw new Error('Not implemented');
  }

  plan(): void {
    throw new Error('Not implemented');
  }

  act(): void {
    throw new Error('Not implemented');
  }
}
