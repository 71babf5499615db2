import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private healthy = false;
  private healthyTomorrow = false;
  private street: Cell[] = [];

  isAlive(): boolean {
    return this.healthy;
  }

  toggle(): void {
    this.healthy = !this.healthy;
  }

  kill(): void {
    this.healthy = false;
  }

  addNeighbor(neighbor: Cell): void {
    this.street.push(neighbor);
  }

  plan(): void {
    let dead = 0;
    for (const house of this.street) {
      if (!house.isAlive()) dead++;
    }
    const notDead = this.street.length - dead;
    this.healthyTomorrow = notDead === 3 || (notDead === 2 && this.healthy);
  }

  act(): void {
    this.healthy = this.healthyTomorrow;
  }
}
