// position in the list = how many live neighbours
const IF_ALIVE = [false, false, true, true, false, false, false, false, false];
const IF_DEAD = [false, false, false, false, true, false, false, false, false];

export class Cell {
  private now: boolean = false;
  private soon: boolean = false;
  private near: Cell[] = [];

  get(): boolean {
    return this.now;
  }

  set(b: boolean): void {
    this.now = b;
  }

  addNear(c: Cell): void {
    this.near.push(c);
  }

  lookUp(): void {
    const n = this.near.filter(c => c.get()).length;
    this.soon = this.now ? IF_ALIVE[n] : IF_DEAD[n];
  }

  shift(): void {
    this.now = this.soon;
  }
}
