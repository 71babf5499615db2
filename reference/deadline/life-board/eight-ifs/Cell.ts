export class Cell {
  private isLiving = false;
  private isLivingNext = false;
  private myNeighbours: Cell[] = [];

  giveNeighbour(neighbour: Cell) {
    this.myNeighbours.push(neighbour);
  }

  getLiving() {
    return this.isLiving;
  }

  setLiving(living: boolean) {
    this.isLiving = living;
  }

  howManyAlive() {
    let amount = 0;
    for (const neighbour of this.myNeighbours) {
      if (neighbour.getLiving() === true) {
        amount = amount + 1;
      }
    }
    return amount;
  }

  workOutNext() {
    this.isLivingNext = false;
    if (this.howManyAlive() === 3) {
      this.isLivingNext = true;
    }
    if (this.howManyAlive() === 2 && this.isLiving === true) {
      this.isLivingNext = true;
    }
  }

  moveOn() {
    this.isLiving = this.isLivingNext;
  }
}
