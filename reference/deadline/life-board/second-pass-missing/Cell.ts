export class Cell {
  private thisGen: boolean;
  private nextGen: boolean;
  private touching: Cell[];

  constructor(startAlive: boolean) {
    this.thisGen = startAlive;
    this.nextGen = startAlive;
    this.touching = [];
  }

  addTouching(c: Cell) {
    this.touching.push(c);
  }

  isAlive() {
    return this.thisGen;
  }

  toggle() {
    this.thisGen = this.thisGen ? false : true;
  }

  findNextGen() {
    let num = 0;
    for (const t of this.touching) {
      if (t.isAlive() === true) num++;
    }
    if (this.thisGen === true && num === 2) this.nextGen = true;
    else if (num === 3) this.nextGen = true;
    else this.nextGen = false;
  }

  becomeNextGen() {
    this.thisGen = this.nextGen;
  }
}
