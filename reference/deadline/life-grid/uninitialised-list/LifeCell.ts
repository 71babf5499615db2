import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private value: boolean;
  private nextValue: boolean;
  private neighborArray: Cell[];

  constructor() {
    this.value = false;
    this.nextValue = false;
  }

  private setValue(newValue: boolean): void {
    this.value = newValue;
  }

  private getLiveNeighborCount(): number {
    let liveNeighborCount = 0;
    for (let index = 0; index < this.neighborArray.length; index++) {
      const currentNeighbor = this.neighborArray[index];
      if (currentNeighbor.isAlive()) {
        liveNeighborCount++;
      }
    }
    return liveNeighborCount;
  }

  isAlive(): boolean {
    return this.value;
  }

  toggle(): void {
    this.setValue(!this.isAlive());
  }

  die(): void {
    this.setValue(false);
  }

  addNeighbor(neighbor: Cell): void {
    this.neighborArray.push(neighbor);
  }

  plan(): void {
    const liveNeighborCount = this.getLiveNeighborCount();
    this.nextValue = liveNeighborCount === 3 || (liveNeighborCount === 2 && this.isAlive());
  }

  act(): void {
    this.setValue(this.nextValue);
  }
}
