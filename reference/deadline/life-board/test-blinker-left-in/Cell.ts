export class Cell {
  private alive = false;
  private temp = false;
  private list: Cell[] = [];

  push(c: Cell) { this.list.push(c); }
  get() { return this.alive; }
  set(a: boolean) { this.alive = a; }

  rules() {
    var num = 0;
    for (var i = 0; i < this.list.length; i++) {
      if (this.list[i].get()) num++;
    }
    //console.log("num", num);
    if (this.alive) {
      this.temp = num > 1 && num < 4;
    } else {
      this.temp = num > 3 && num < 5;
    }
  }

  swap() { this.alive = this.temp; }
}
