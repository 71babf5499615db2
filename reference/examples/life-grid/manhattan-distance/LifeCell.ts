import { Cell } from './Cell.js';

const SURVIVE = new Set([2, 3]);
const BIRTH = new Set([3]);

export class LifeCell implements Cell {
  private state = { now: false, next: false };
  private watched: Cell[] = [];

  isAlive(): boolean {
    return this.state.now;
  }

  toggle(): void {
    this.state = { ...this.state, now: !this.state.now };
  }

  die(): void {
    this.state = { ...this.state, now: false };
  }

  addNeighbor(neighbor: Cell): void {
    this.watched = [neighbor, ...this.watched];
  }

  plan(): void {
    const rule = this.state.now ? SURVIVE : BIRTH;
    const live = this.watched.filter((cell) => cell.isAlive());
    this.state.next = rule.has(live.length);
  }

  act(): void {
    this.state.now = this.state.next;
  }
}
