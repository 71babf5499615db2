import type { Cell } from './Cell';

export class LifeCell implements Cell {
  static readonly FEWEST = 2;
  static readonly MOST = 3;

  private state = { now: false, next: false };
  private watchers: Array<() => boolean> = [];

  isAlive = (): boolean => this.state.now;

  toggle = (): void => {
    this.state.now = !this.state.now;
  };

  die = (): void => {
    this.state.now = false;
  };

  addNeighbor = (neighbor: Cell): void => {
    this.watchers.push(() => neighbor.isAlive());
  };

  plan = (): void => {
    const live = this.watchers.filter((look) => look()).length;
    const needed = this.state.now ? LifeCell.FEWEST : LifeCell.MOST;
    this.state.next = live >= needed && live <= LifeCell.MOST;
  };

  act = (): void => {
    this.state.now = this.state.next;
  };
}
