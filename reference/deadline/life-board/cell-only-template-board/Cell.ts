export class Cell {
  private currentlyAlive: boolean = false;
  private aliveNextRound: boolean = false;
  private myNeighbours: Cell[] = [];

  setAlive(value: boolean): void {
    this.currentlyAlive = value;
  }

  isAlive(): boolean {
    return this.currentlyAlive;
  }

  addNeighbour(neighbour: Cell): void {
    this.myNeighbours.push(neighbour);
  }

  // a cell needs 2 or 3 neighbours to live
  planNextRound(): void {
    let total = 0;
    for (const neighbour of this.myNeighbours) {
      if (neighbour.isAlive()) {
        total = total + 1;
      }
    }
    if (total === 2 || total === 3) {
      this.aliveNextRound = true;
    } else {
      this.aliveNextRound = false;
    }
  }

  startNextRound(): void {
    this.currentlyAlive = this.aliveNextRound;
  }
}
