export class Cell {
  private curr: boolean;
  private nxt: boolean = false;
  private adj: Cell[] = [];

  constructor(start: boolean) {
    this.curr = start;
  }

  alive(): boolean {
    return this.curr;
  }

  toggle(): void {
    this.curr = !this.curr;
  }

  addAdj(c: Cell): void {
    this.adj.push(c);
  }

  calc(): void {
    let cnt = 0;
    for (const a of this.adj) cnt += a.alive() ? 1 : 0;
    this.nxt = cnt === 3 || (cnt === 2 && this.curr);
  }

  step(): void {
    this.curr = this.nxt;
  }
}
