import type { Cell } from './Cell.js';

export class LifeCell implements Cell {
  private status: 'alive' | 'dead' = 'dead';
  private fate: 'alive' | 'dead' = 'dead';
  private readonly neighbours = new Set<Cell>();

  isAlive(): boolean {
    return this.status === 'alive';
  }

  toggle(): void {
    this.status = this.isAlive() ? 'dead' : 'alive';
  }

  die(): void {
    this.status = 'dead';
  }

  addNeighbor(neighbor: Cell): void {
    this.neighbours.add(neighbor);
  }

  plan(): void {
    const living = [...this.neighbours].filter((n) => n.isAlive).length;
    const survives = this.isAlive() && living > 1 && living < 4;
    const born = !this.isAlive() && living === 3;
    this.fate = survives || born ? 'alive' : 'dead';
  }

  act(): void {
    this.status = this.fate;
  }
}
