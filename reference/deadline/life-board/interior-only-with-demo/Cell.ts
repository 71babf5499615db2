export class Cell {
  private alive = false;
  private fate = false;
  private neighbours: Cell[] = [];

  know(...cells: Cell[]) {
    this.neighbours.push(...cells);
  }

  isAlive() {
    return this.alive;
  }

  setTo(alive: boolean) {
    this.alive = alive;
  }

  chooseFate() {
    let n = 0;
    this.neighbours.forEach((c) => {
      if (c.alive) n++;
    });
    this.fate = this.alive ? n >= 2 && n <= 3 : n == 3;
  }

  meetFate() {
    this.alive = this.fate;
  }

  toString() {
    return this.alive ? '#' : '.';
  }
}
