import type { Cell } from './Cell';

// index = number of live neighbours
const IF_DEAD  = [0, 0, 0, 1, 0, 0, 0, 0, 0];
const IF_ALIVE = [0, 0, 1, 1, 0, 0, 0, 0, 0];

let nextBit = 0;

export class LifeCell implements Cell {
  private bit = 0;
  private inputs: Cell[] = [];

  isAlive(): boolean {
    return this.bit == 1;
  }

  toggle(): void {
    this.bit = 1 - this.bit;
  }

  die(): void {
    this.bit == 0;
  }

  addNeighbor(neighbor: Cell): void {
    this.inputs.push(neighbor);
  }

  plan(): void {
    let sum = 0;
    for (const input of this.inputs) sum += +input.isAlive();
    nextBit = this.bit == 1 ? IF_ALIVE[sum] : IF_DEAD[sum];
  }

  act(): void {
    this.bit = nextBit;
  }
}
