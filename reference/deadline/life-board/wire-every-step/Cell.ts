export class Cell {
  private life: boolean = false;
  private newLife: boolean = false;
  private group: Cell[] = [];

  // give the cell its neighbors
  setGroup(group: Cell[]) {
    this.group = group;
  }

  hasLife(): boolean {
    return this.life;
  }

  setLife(life: boolean) {
    this.life = life;
  }

  getReady() {
    let score = 0;
    for (let i in this.group) {
      if (this.group[i].hasLife()) score++;
    }
    let result: Boolean = new Array(2, 3).includes(score);
    if (!this.life) {
      result = score == 3;
    }
    this.newLife = result;
  }

  change() {
    this.life = this.newLife;
  }
}
