import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private health: boolean;
  private forecast: boolean;
  private circle: Cell[];

  constructor() {
    this.health = this.forecast = false;
    this.circle = [];
  }

  isAlive(): boolean {
    return this.health;
  }

  toggle(): void {
    let health = this.health;
    health = !health;
  }

  die(): void {
    this.health = false;
  }

  addNeighbor(neighbor: Cell): void {
    // validate input
    if (!(neighbor instanceof LifeCell)) return;
    this.circle.push(neighbor);
  }

  plan(): void {
    let health = this.health;
    let support = this.circle.filter(m => m.isAlive()).length;
    this.forecast = (health && support == 2) || support == 3;
  }

  act(): void {
    this.health = this.forecast;
  }
}
