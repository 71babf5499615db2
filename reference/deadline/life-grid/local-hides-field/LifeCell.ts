import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private value: boolean = false;
  private temp: boolean = false;
  private nb: LifeCell[] = [];

  isAlive(): boolean {
    return this.value;
  }

  toggle(): void {
    // console.log("toggle called")
    this.value = !this.value;
  }

  die(): void {
    this.value = false;
  }

  addNeighbor(neighbor: Cell): void {
    this.nb.push(neighbor as LifeCell); // red line goes away with as
  }

  plan(): void {
    let counter = 0;
    for (let i = 0; i < this.nb.length; i++) {
      if (this.nb[i].value) {
        counter++;
      }
    }
    // console.log(counter)
    if (!this.value) {
      this.temp = counter === 3;
    } else {
      this.temp = !(counter < 2 || counter > 3);
    }
  }

  act(): void {
    this.value = this.temp;
  }
}
