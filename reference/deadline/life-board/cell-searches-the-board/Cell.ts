export class Cell {
  private alive = false;
  private next = false;
  private x: number;
  private y: number;
  private all: Cell[][];

  constructor(x: number, y: number, all: Cell[][]) {
    this.x = x;
    this.y = y;
    this.all = all;
  }

  amAlive() {
    return this.alive;
  }

  setLife(life: boolean) {
    this.alive = life;
  }

  scan() {
    let seen = 0;
    for (let j = this.y - 1; j <= this.y + 1; j++) {
      for (let i = this.x - 1; i <= this.x + 1; i++) {
        if (j < 0 || i < 0 || j >= this.all.length || i >= this.all[0].length) continue;
        if (this.all[j][i] != this && this.all[j][i].amAlive()) seen++;
      }
    }
    this.next = seen == 3 || (this.alive && seen == 2);
  }

  refresh() {
    this.alive = this.next;
  }
}
