export class Cell {
  private alive: boolean;
  private nextAlive = false;
  private touching: Cell[] = [];
  private label: string;

  constructor(alive: boolean, label: string) {
    this.alive = alive;
    this.label = label;
  }

  touch(c: Cell) { this.touching.push(c); }
  isAlive() { return this.alive; }
  toggle() { this.alive = !this.alive; }

  before() {
    let n = 0;
    for (const t of this.touching) n += +t.alive;
    this.nextAlive = n === 3 ? true : n === 2 ? this.alive : false;
  }

  after() { this.alive = this.nextAlive; }

  toString() {
    return `${this.label} is ${this.alive ? 'alive' : 'dead'}`;
  }
}
