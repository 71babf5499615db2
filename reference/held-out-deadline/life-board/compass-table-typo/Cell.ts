export class Cell {
  private on = false;
  private onNext = false;
  neighbours: Cell[] = [];

  read() {
    return this.on;
  }

  write(v: boolean) {
    this.on = v;
  }

  think() {
    let n = 0;
    for (const other of this.neighbours) {
      if (other.read()) n += 1;
    }
    this.onNext = this.on ? n === 2 || n === 3 : n === 3;
  }

  go() {
    this.on = this.onNext;
  }
}
