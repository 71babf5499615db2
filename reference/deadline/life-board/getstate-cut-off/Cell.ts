export class Cell {
  private alive: boolean = false;
  private future: boolean = false;
  private near: Cell[] = [];

  check(): boolean { return this.alive; }
  change(to: boolean): void { this.alive = to; }
  meet(c: Cell): void { this.near = [...this.near, c]; }

  predict(): void {
    let num = 0;
    let i = 0;
    while (i < this.near.length) {
      if (this.near[i].check()) num++;
      i++;
    }
    if (this.alive) {
      this.future = num >= 2 || num <= 3;
    } else {
      this.future = num === 3;
    }
  }

  become(): void { this.alive = this.future; }
}
