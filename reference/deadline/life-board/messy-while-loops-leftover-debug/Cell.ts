export class Cell {
private state1: boolean = false; //now
private state2: boolean = false; //after
private arr: Array<Cell> = new Array<Cell>();

  getit() {
    if (this.state1 == true) { return true; } else { return false; }
  }
    setit(b: boolean) { this.state1 = b; }
  add(c: Cell) { this.arr[this.arr.length] = c; }

  doRules() {
    var num = 0; var dead = 0;
    var i = 0;
    while (i < this.arr.length) {
      if (this.arr[i].getit() == true) { num = num + 1; }
      else { dead = dead + 1; }
      i = i + 1;
    }
    //console.log("num is " + num)
    this.state2 = false;
    if (this.state1 == true && num == 2) { this.state2 = true; }
    if (this.state1 == true && num == 3) { this.state2 = true; }
      if (this.state1 == true && num > 3) { this.state2 = false; }
    if (this.state1 == false && num == 3) { this.state2 = true; }
  }

  // doRules2() {
  //   if (num < 2) this.state1 = false
  // }

  doRulesPart2() { this.state1 = this.state2; }
}
