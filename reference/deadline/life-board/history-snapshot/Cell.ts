export class Cell {
  private on: boolean;
  private onNext: boolean;
  private neighbors: Cell[];

  constructor(on: boolean) {
    this.on = on;
    this.onNext = on;
  }

  pushNeighbor(n: Cell): void {
    this.neighbors.push(n);
  }

  isOn(): boolean {
    return this.on;
  }

  turn(on: boolean): void {
    this.on = on;
  }

  phase1(): void {
    let total = 0;
    for (let i = this.neighbors.length - 1; i >= 0; i--) {
      if (this.neighbors[i].isOn()) total++;
    }
    if (total === 2) {
      this.onNext = this.on;
      return;
    }
    this.onNext = total === 3;
  }

  phase2(): void {
    this.on = this.onNext;
  }
}
