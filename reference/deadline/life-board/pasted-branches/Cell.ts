// My Cell class for the life assignment!
export class Cell {
  private aliveNow = false; // what it is right now
  private aliveAfter = false; // what it is going to be
  private myNeighbors: Cell[] = []; // up to 8 of these

  addOne(neighbor: Cell) {
    this.myNeighbors.push(neighbor);
  }

  amIAlive() {
    return this.aliveNow;
  }

  makeIt(alive: boolean) {
    this.aliveNow = alive;
  }

  // Conway's rules go here
  figureOut() {
    let howMany = 0;
    for (const neighbor of this.myNeighbors) {
      if (neighbor.amIAlive() === true) {
        howMany++;
      }
    }
    this.aliveAfter = false;
    if (howMany === 3) {
      this.aliveAfter = true;
    }
    if (howMany === 2 && this.aliveNow === true) {
      this.aliveAfter = true;
    }
  }

  switchOver() {
    this.aliveNow = this.aliveAfter;
  }
}
