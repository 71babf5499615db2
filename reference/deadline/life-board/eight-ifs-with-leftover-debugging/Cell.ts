export class Cell {
  private alive: boolean;
  private aliveNext: boolean;
    private neighbours: Cell[];

  constructor() {
    this.alive = false;
    this.aliveNext = false;
    this.neighbours = [];
  }
  addNeighbour(c: Cell) { this.neighbours.push(c) }
  getAlive() { return this.alive }
  setAlive(a: boolean) { this.alive = a }

  workOutNext() {
    let count = 0;
    let dead = 0;
    for (let i = 0; i < this.neighbours.length; i++) {
      if (this.neighbours[i].getAlive() == true) { count = count + 1 }
      else { dead++ }
    }
    // console.log("count is " + count)
    if (this.alive == true) {
        if (count < 2) { this.aliveNext = false }
        else if (count == 2) { this.aliveNext = true }
        else if (count == 3) { this.aliveNext = true }
        else { this.aliveNext = false }
    } else {
      if (count == 3) { this.aliveNext = true } else { this.aliveNext = false }
    }
  }


  moveOn() {
  this.alive = this.aliveNext
  }
}
