export class Cell {
  private live = false;
  private liveSoon = false;
  private circle: Cell[] = [];

  setCircle(circle: Cell[]): void {
    this.circle = circle;
  }

  isLive(): boolean {
    return this.live;
  }

  setLive(live: boolean): void {
    this.live = live;
  }

  toggle() {
    return !this.live;
  }

  // two steps so everybody changes together
  ready(): void {
    let n = 0;
    let i = this.circle.length;
    while (i--) {
      if (this.circle[i].isLive()) n++;
    }
    this.liveSoon = n > 3 ? false : n < 2 ? false : this.live || n === 3;
  }

  go(): void {
    this.live = this.liveSoon;
  }
}
