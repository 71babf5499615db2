import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private populated = false;
  private populatedNext = false;
  private peers: Cell[] = [];

  isAlive = (): boolean => this.populated;

  toggle = (): void => {
    this.populated = !this.populated;
  };

  die = (): void => {
    this.populated = false;
  };

  addNeighbor = (neighbor: Cell): void => {
    this.peers.push(neighbor);
  };

  plan = (): void => {
    let count = 0;
    for (const peer of this.peers) {
      if ((peer as LifeCell).populated) count++;
    }
    this.populatedNext = count === 3 ? true : count === 2 ? this.populated : false;
  };

  act = (): void => {
    this.populated = this.populatedNext;
  };
}
