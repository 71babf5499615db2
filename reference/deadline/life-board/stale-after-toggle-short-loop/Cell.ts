export class Cell {
  private thisGen: boolean;
  private nextGen: boolean;
  private nbs: Cell[] = [];

  constructor(startAlive: boolean = false) {
    this.thisGen = startAlive;
    this.nextGen = startAlive;
  }

  addNb(nb) {
    this.nbs.push(nb);
  }

  isAlive(): boolean {
    return this.thisGen;
  }

  reset(alive: boolean): void {
    this.thisGen = alive;
    this.nextGen = alive;
  }

  flip(): void {
    this.thisGen = !this.thisGen;
  }

  survey(): void {
    let k = 0;
    for (const nb of this.nbs) if (nb.isAlive()) k++;

    if (k < 2) this.nextGen = false;
    if (k > 3) this.nextGen = false;
    if (k == 3) this.nextGen = true;
    // 2 = stays the same so nothing to do
  }

  age(): void {
    this.thisGen = this.nextGen;
  }
}
