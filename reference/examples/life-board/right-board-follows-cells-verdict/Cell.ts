export enum Fate { Unchanged, Starved, Born, Crowded }

export class Cell {
  private alive = false;
  private next = false;
  private neighbors: Cell[] = [];

  isAlive(): boolean {
    return this.alive;
  }

  setAlive(value: boolean): void {
    this.alive = value;
  }

  addNeighbor(other: Cell): void {
    this.neighbors.push(other);
  }

  prepare(): Fate {
    let live = 0;
    for (const n of this.neighbors) {
      if (n.isAlive()) live++;
    }
    this.next = live === 3 || (this.alive && live === 2);
    if (this.next === this.alive) return Fate.Unchanged;
    if (this.next) return Fate.Born;
    return live < 2 ? Fate.Starved : Fate.Crowded;
  }

  beBorn(): void {
    this.alive = true;
  }

  die(): void {
    this.alive = false;
  }
}
