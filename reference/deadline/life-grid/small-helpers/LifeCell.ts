import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private awake = false;
  private awakeTomorrow = false;
  private street: Cell[] = [];

  isAlive(): boolean {
    return this.awake;
  }

  toggle(): void {
    this.set(!this.awake);
  }

  die(): void {
    this.set(false);
  }

  addNeighbor(neighbor: Cell): void {
    this.street.push(neighbor);
  }

  plan(): void {
    this.awakeTomorrow = this.awake ? this.survives() : this.isBorn();
  }

  act(): void {
    this.set(this.awakeTomorrow);
  }

  private set(value: boolean): void {
    this.awake = value;
  }

  private howMany(): number {
    const up = this.street.filter((house) => house.isAlive();
    return up.length;
  }

  private survives(): boolean {
    return this.howMany() === 2 || this.howMany() === 3;
  }

  private isBorn(): boolean {
    return this.howMany() === 3;
  }
}
