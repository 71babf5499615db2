import type { Cell } from "./Cell";

const MIN_NEIGHBORS = 2;
const MAX_NEIGHBORS = 3;

export class LifeCell implements Cell {
  private neighbors = new Set<Cell>();
  private state = { current: false, planned: false };

  isAlive = (): boolean => this.state.current;

  toggle = (): void => {
    this.state = { ...this.state, current: !this.state.current };
  };

  die = (): void => {
    this.state = { ...this.state, current: false };
  };

  addNeighbor(neighbor: Cell): void {
    this.neighbors.add(neighbor);
  }

  plan = (): void => {
    const { length } = [...this.neighbors].filter((cell) => cell.isAlive());
    const planned = length >= MIN_NEIGHBORS && length <= MAX_NEIGHBORS;
    this.state = { ...this.state, planned };
  };

  act = (): void => {
    this.state = { ...this.state, current: this.state.planned };
  };
}
