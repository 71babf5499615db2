import type { Cell } from "./Cell";

export class LifeCell implements Cell {
  private today: boolean;
  private tomorrow: boolean;
  private contacts: Cell[];

  constructor() {
    this.today = this.tomorrow = false;
    this.contacts = [];
  }

  isAlive(): boolean {
    return this.today;
  }

  toggle(): void {
    this.today = !this.today;
  }

  die(): void {
    this.tomorrow = false;
  }

  addNeighbor(neighbor: Cell): void {
    this.contacts = this.contacts.concat(neighbor);
  }

  plan(): void {
    const score = this.contacts.map((c) => c.isAlive()).filter(Boolean).length;
    this.tomorrow = this.today ? this.survives(score) : this.isBorn(score);
  }

  act(): void {
    this.today = this.tomorrow;
  }

  private survives(score: number): boolean {
    return score === 2 || score === 3;
  }

  private isBorn(score: number): boolean {
    return score === 3;
  }
}
