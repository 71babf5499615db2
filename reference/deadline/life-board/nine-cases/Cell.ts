export class Cell {
  private aliveNow: boolean;
  private aliveNextRound: boolean;
  private myNeighbors: Cell[];

  constructor() {
    this.aliveNow = true;
    this.aliveNextRound = false;
    this.myNeighbors = [];
  }

  setMyNeighbors(theNeighbors: Cell[]) {
    this.myNeighbors = theNeighbors;
  }

  getAliveNow(): boolean {
    if (this.aliveNow == true) {
      return true;
    } else {
      return false;
    }
  }

  setAliveNow(trueOrFalse: boolean) {
    this.aliveNow = trueOrFalse;
  }

  figureOutNextRound() {
    let aliveOnes = 0;
    let deadOnes = 0;
    for (let i = 0; i < this.myNeighbors.length; i++) {
      if (this.myNeighbors[i].getAliveNow() == true) {
        aliveOnes++;
      } else {
        deadOnes++;
      }
    }
    if (this.aliveNow == true && aliveOnes == 2) {
      this.aliveNextRound = true;
    } else if (this.aliveNow == true && aliveOnes == 3) {
      this.aliveNextRound = true;
    } else if (this.aliveNow == false && aliveOnes == 3) {
      this.aliveNextRound = true;
    } else {
      this.aliveNextRound = false;
    }
  }

  startNextRound() {
    this.aliveNow = this.aliveNextRound;
  }
}
