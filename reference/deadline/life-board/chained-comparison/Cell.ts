/**
 * One square of the board. You choose its constructor and its methods.
 */
export class Cell {
  // what it is now
  private current = false;
  // what it is going to be
  private willLive = false;
  // the ones touching it
  private friends: Array<Cell> = new Array<Cell>();

  link(toAdd: Cell): void {
    const end = this.friends.length;
    this.friends[end] = toAdd;
  }

  getAlive(): boolean {
    if (this.current == true) {
      return true;
    } else {
      return false;
    }
  }

  setAlive(value: boolean): void {
    this.current = value;
  }

  calcNext(): void {
    let liveCount = 0;
    this.friends.forEach((nb) => {
      if (nb.getAlive()) {
        liveCount++;
      }
    });

    if (this.current) {
      if (2 <= liveCount <= 3) {
        this.willLive = true;
      } else {
        this.willLive = false;
      }
    } else {
      if (liveCount == 3) {
        this.willLive = true;
      } else {
        this.willLive = false;
      }
    }
  }

  apply(): void {
    this.current = this.willLive;
  }
}
