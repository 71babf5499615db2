import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private living = false;
  private tomorrow = false;
  private nextDoor: Cell[] = [];

  isAlive(): boolean {
    return this.living;
  }
  toggle(): void {
    this.living = !this.living;
  }
  die(): void {
    this.living == false;
  }
  addNeighbor(neighbor: Cell): void {
    this.nextDoor.push(neighbor);
  }
  plan(): void {
    const total = this.nextDoor.reduce((t, n) => (n.isAlive() ? t + 1 : t), 0);
    const survives = this.living && (total === 2 || total === 3);
    const born = !this.living && total === 3;
    this.tomorrow = survives || born;
  }
  act(): void {
    this.living = this.tomorrow;
  }
}
