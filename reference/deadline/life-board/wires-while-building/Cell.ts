export class Cell {
  private breathing = false; // is it alive
  private breathingNext = false; // will it be
  private mates: Cell[] = []; // whos around

  alive() { return this.breathing; }

  become(b: boolean) { this.breathing = b; }

  newMate(m: Cell) { this.mates.push(m); }

  // the actual game of life bit!!
  getReady() {
    let x = 0;
    this.mates.forEach(m => {
      if (m.alive()) x += 1;
    });
    if (x === 3) {
      this.breathingNext = true;
      return;
    }
    this.breathingNext = x === 2 && this.breathing;
  }

  go() { this.breathing = this.breathingNext; }
}
