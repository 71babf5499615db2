export class Cell {
  private alive: boolean = false;
  private nextAlive: boolean = false;
  private neighbors: Cell[] = [];
  private row: number;
  private col: number;

  constructor(row: number, col: number) {
    this.row = row;
    this.col = col;
  }

  isAlive(): boolean {
    return this.alive;
  }

  setAlive(alive: boolean): void {
    this.alive = alive;
  }

  addNeighbor(cell: Cell): void {
    this.neighbors.push(cell);
  }

  computeNext(): void {
    let count = 0;
    for (let k = 0; k < this.neighbors.length; k++) {
      if (this.neighbors[k].isAlive()) {
        count++;
      }
    }
    if (count === 3 || (count === 2 && this.alive)) {
      this.nextAlive = true;
    } else {
      this.nextAlive = false;
    }
  }

  update(): void {
    this.alive = this.nextAlive;
  }
}
