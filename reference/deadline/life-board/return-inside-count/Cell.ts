export class Cell {
  private alive = false;
  private pending = false;
  private surrounding: Cell[] = [];

  surroundWith(cells: Cell[]) {
    this.surrounding = cells;
  }

  aliveCount(): number {
    let result = 0;
    for (const other of this.surrounding) {
      if (other.alive) {
        result += 1;
      }
      return result;
    }
    return 0;
  }

  stage() {
    const n = this.aliveCount();
    const survives = this.alive && (n === 2 || n === 3);
    const born = !this.alive && n === 3;
    this.pending = survives || born;
  }

  publish() { this.alive = this.pending; }
  peek() { return this.alive; }
  poke(value: boolean) { this.alive = value; }
}
