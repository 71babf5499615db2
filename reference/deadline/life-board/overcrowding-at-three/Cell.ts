export class Cell {
  private alive = false;
  private aliveNext = false;
  private neighbours: Cell[] = [];

  isAlive(): boolean { return this.alive; }
  revive(): void { this.alive = true; }
  kill(): void { this.alive = false; }
  addNeighbour(n: Cell): void { this.neighbours.push(n); }

  think(): void {
    const n = this.neighbours.filter(x => x.isAlive()).length;
    if (this.alive && n < 2) {
      this.aliveNext = false; // lonely
    } else if (this.alive && n >= 3) {
      this.aliveNext = false; // overcrowded
    } else if (!this.alive && n === 3) {
      this.aliveNext = true;
    } else {
      this.aliveNext = this.alive;
    }
  }

  update(): void { this.alive = this.aliveNext; }
}
