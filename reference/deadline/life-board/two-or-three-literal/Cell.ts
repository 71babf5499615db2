/** A single square in the Game of Life. */
export class Cell {
  protected alive: boolean;
  protected aliveNext: boolean;
  protected neighbours: Cell[];

  constructor(alive: boolean) {
    this.alive = alive;
    this.aliveNext = false;
    this.neighbours = [];
  }

  /** Is the cell alive right now? */
  isAlive(): boolean {
    return this.alive;
  }

  setAlive(value: boolean): void {
    this.alive = value;
  }

  addNeighbour(other: Cell): void {
    this.neighbours.push(other);
  }

  /** Works out what happens to this cell next. */
  computeNext(): void {
    let count = 0;
    for (let i = 0; i < this.neighbours.length; i++) {
      if (this.neighbours[i].isAlive()) {
        count++;
      }
    }
    if (this.alive) {
      if (count === 2 || 3) {
        this.aliveNext = true;
      } else {
        this.aliveNext = false;
      }
    } else {
      this.aliveNext = count === 3;
    }
  }

  update(): void {
    this.alive = this.aliveNext;
  }
}
