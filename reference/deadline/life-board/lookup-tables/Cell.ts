export class Cell {
  private static readonly IF_ALIVE = [false, false, true, true, false, false, false, false, false];
  private static readonly IF_DEAD = [false, false, true, false, false, false, false, false, false];

  private present: boolean;
  private future: boolean;
  private touching: Cell[] = [];

  constructor(present: boolean) {
    this.present = present;
    this.future = present;
  }

  touch(cell: Cell) {
    this.touching.push(cell);
  }

  peek() {
    return this.present;
  }

  poke(value: boolean) {
    this.present = value;
  }

  lookUp() {
    const table = this.present ? Cell.IF_ALIVE : Cell.IF_DEAD;
    this.future = table[this.touching.filter((t) => t.peek()).length];
  }

  roll() {
    this.present = this.future;
  }
}
