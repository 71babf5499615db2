export class Cell {
  private isAlive: boolean;
  private willBeAlive: boolean = false;
  private others: Cell[] = [];

  constructor(isAlive: boolean) {
    this.isAlive = isAlive;
  }

  getIsAlive(): boolean {
    return this.isAlive;
  }

  invert(): void {
    this.isAlive = !this.isAlive;
  }

  addOther(other: Cell | undefined): void {
    if (other) {
      this.others.push(other);
    }
  }

  checkRules(): void {
    let aliveOthers = 0;
    this.others.forEach(other => {
      if (other.getIsAlive()) {
        aliveOthers++;
      }
    });
    this.willBeAlive = false;
    if (aliveOthers === 3) this.willBeAlive = true;
    if (aliveOthers === 2 && this.isAlive) this.willBeAlive = true;
  }

  refresh(): void {
    this.isAlive = this.willBeAlive;
  }
}
