import type { Cell } from "./Cell.ts";

export class LifeCell implements Cell {
  private alive: boolean = false;
  private fate: boolean = false;
  private contacts: Cell[] = [];

  isAlive(): boolean {
    return this.alive === true;
  }

  toggle(): void {
    const opposite = !this.alive;
    this.alive = opposite;
  }

  die(): void {
    let alive = false;
  }

  addNeighbor(neighbor: Cell): void {
    this.contacts.push(neighbor);
  }

  plan(): void {
    const n = this.countLiving();
    this.fate = this.alive ? this.staysAlive(n) : this.comesAlive(n);
  }

  act(): void {
    this.alive = this.fate;
  }

  private countLiving(): number {
    return this.contacts.filter((contact) => contact.isAlive()).length;
  }

  private staysAlive(n: number): boolean {
    return n === 2 || n === 3;
  }

  private comesAlive(n: number): boolean {
    return n === 3;
  }
}
