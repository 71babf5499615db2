export class Cell {
  private isOn: boolean;
  private willBeOn: boolean;
  private slots: Cell[];
  private used: number;
  private tally: number;
  private tag: string;

  constructor(tag: string) {
    this.isOn = false;
    this.willBeOn = false;
    this.slots = new Array(8);
    this.used = 0;
    this.tally = 0;
    this.tag = tag;
  }

  attach(c: Cell) {
    this.slots[this.used] = c;
    this.used++;
  }

  read() { return this.isOn; }
  write(b: boolean) { this.isOn = b; }

  lookAround() {
    for (let i = 0; i < this.used; i++) {
      if (this.slots[i].read()) {
        this.tally++;
      }
    }
    // console.log(this.tag + " sees " + this.tally);
    if (this.isOn) {
      this.willBeOn = (this.tally == 2 || this.tally == 3);
    }
    else {
      this.willBeOn = (this.tally == 3);
    }
  }

  moveOn() {
    this.isOn = this.willBeOn;
  }
}
