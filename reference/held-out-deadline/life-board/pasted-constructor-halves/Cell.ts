export class Cell {
  private status: boolean = false;
  private newStatus: boolean = false;
  private list: Cell[] = [];

  getStatus() {
    return this.status;
  }
  setStatus(s: boolean) {
    this.status = s;
  }
  addToList(c: Cell) {
    this.list[this.list.length] = c;
  }
  checkRules() {
    var counter = 0;
    for (var i = 0; i < this.list.length; i++) {
      if (this.list[i].getStatus() == true) {
        counter++;
      }
    }
    this.newStatus = false;
    if (this.status == true && counter == 2) {
      this.newStatus = true;
    }
    if (counter == 3) {
      this.newStatus = true;
    }
  }
  change() {
    this.status = this.newStatus;
  }
}
