export class Cell {
  private st: boolean;
  private nextSt: boolean;
  private list: Cell[];

  constructor(st: boolean) {
    this.st = st;
    this.nextSt = false;
    this.list = [];
  }

  alive(): boolean {
    return this.st;
  }

  opposite(): void {
    this.st = !this.st;
  }

  insert(...cells: Cell[]): void {
    this.list.push(...cells);
  }

  before(): void {
    let i = 0;
    let found = 0;
    while (i < this.list.length) {
      if (this.list[i].alive()) found++;
      i++;
    }
    this.nextSt = found === 3 || (found === 2 && this.st);
  }

  after(): void {
    this.st = this.nextSt;
  }
}
