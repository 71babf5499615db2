export class Cell {
  private state = false;
  private nextState = false;
  private group: Cell[] = [];

  include(cell: Cell): void { this.group.push(cell); }
  alive(): boolean { return this.state; }
  define(state: boolean): void { this.state = state; }

  willLive(): boolean {
    let n = 0;
    for (let i = this.group.length - 1; i >= 0; i--) {
      if (this.group[i].alive()) n++;
    }
    if (this.state) {
      return n === 2 || n === 3;
    }
    return n === 3;
  }

  transition(): void {
    this.state = this.nextState;
  }
}
