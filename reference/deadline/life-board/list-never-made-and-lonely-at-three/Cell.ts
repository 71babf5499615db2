export class Cell {
  private live: boolean = false;
  private liveNext: boolean = false;
  private neighbours: Cell[];

  addNeighbour(n: Cell) {
    this.neighbours.push(n); // why does this crash??
  }

  getLive() {
    return this.live;
  }

  setLive(l: boolean) {
    this.live = l;
  }

  step1() {
    let num = 0;
    for (let n of this.neighbours) {
      if (n.getLive()) num++;
    }
    // stays with 2, born with 3
    if (this.live) {
      this.liveNext = num == 2;
    } else {
      this.liveNext = num == 3;
    }
  }

  step2() {
    this.live = this.liveNext;
  }
}
