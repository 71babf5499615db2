export class Cell {
  private alive: boolean = true;
  private aliveNextRound: boolean = false;
  private neighbours: Cell[] = [];

  addNeighbour(neighbour: Cell): void {
    this.neighbours.push(neighbour);
  }

  isAlive(): boolean {
    return this.alive;
  }

  setAlive(alive: boolean): void {
    this.alive = alive;
  }

  planRound(): void {
    let aliveOnes = 0;
    for (const neighbour of this.neighbours) {
      if (neighbour.isAlive) {
        aliveOnes++;
      }
    }
    if (this.alive && (aliveOnes === 2 || aliveOnes === 3)) {
      this.aliveNextRound = true;
    } else if (!this.alive && aliveOnes === 3) {
      this.aliveNextRound = true;
    } else {
      this.aliveNextRound = false;
    }
  }

  playRound(): void {
    this.alive = this.aliveNextRound;
  }
}
