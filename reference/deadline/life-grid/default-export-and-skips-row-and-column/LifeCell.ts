import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private dead = true;
  private deadNext = true;
  private peers: Cell[] = [];

  isAlive = (): boolean => !this.dead;

  toggle = (): void => {
    this.dead = !this.dead;
  };

  die = (): void => {
    this.dead = false;
  };

  addNeighbor = (neighbor: Cell): void => {
    this.peers.push(neighbor);
  };

  plan = (): void => {
    const n = this.peers.filter((p) => p.isAlive()).length;
    this.deadNext = this.dead ? n !== 3 : n < 2 || n > 3;
  };

  act = (): void => {
    this.dead = this.deadNext;
  };
}
