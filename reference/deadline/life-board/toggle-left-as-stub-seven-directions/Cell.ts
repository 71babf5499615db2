export class Cell {
  private isAlive: boolean = false;
  private willLive: boolean = false;
  private touching: Cell[] = [];
  private id: number; // for debugging

  constructor(id: number) {
    this.id = id;
  }

  look(): boolean {
    return this.isAlive;
  }

  set(to: boolean): void {
    this.isAlive = to;
  }

  touch(other: Cell): void {
    this.touching.push(other);
  }

  before(): void {
    let x = 0;
    for (const t of this.touching) {
      x += t.look() ? 1 : 0;
    }
    // console.log(this.id, x);
    this.willLive = (this.isAlive && x === 2) || x === 3;
  }

  after(): void {
    this.isAlive = this.willLive;
  }
}
