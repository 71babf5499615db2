export class Cell {
  private living: boolean = false;
  private livingSoon: boolean = false;
  private others: Cell[] = [];

  addOther(other: Cell) {
    this.others.push(other);
  }

  getLiving() {
    return this.living;
  }

  changeLiving(newValue: boolean) {
    this.living = newValue;
  }

  partOne() {
    let counter = 0;
    let index = 0;
    while (index < this.others.length - 1) {
      if (this.others[index].getLiving() === true) {
        counter = counter + 1;
      }
      index = index + 1;
    }

    if (this.living === true) {
      if (counter === 2) {
        this.livingSoon = true;
      } else if (counter === 3) {
        this.livingSoon = true;
      } else {
        this.livingSoon = false;
      }
    } else {
      if (counter === 3) {
        this.livingSoon = true;
      } else {
        this.livingSoon = false;
      }
    }
  }

  partTwo() {
    this.living = this.livingSoon;
  }
}
