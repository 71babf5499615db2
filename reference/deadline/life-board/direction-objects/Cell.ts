export class Cell {
  private isAlive: boolean;
  private willBeAlive: boolean;
  private adj: Cell[];

  constructor(isAlive: boolean) {
    this.isAlive = isAlive;
    this.willBeAlive = false;
    this.adj = new Array<Cell>();
  }

  attach(cell: Cell): void {
    this.adj[this.adj.length] = cell;
  }

  peek(): boolean {
    return this.isAlive;
  }

  poke(value: boolean): void {
    this.isAlive = value;
  }

  private tally(): number {
    let result = 0;
    for (let idx = 1; idx < this.adj.length; idx++) {
      if (this.adj[idx].peek()) {
        result++;
      }
    }
    return result;
  }

  prepareStep(): void {
    const t = this.tally();
    this.willBeAlive = (this.isAlive && t === 2) || t === 3;
  }

  finishStep(): void {
    this.isAlive = this.willBeAlive;
  }
}
