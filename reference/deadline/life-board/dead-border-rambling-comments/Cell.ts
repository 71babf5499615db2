export class Cell {
  #a = false;   // alive?
  #b = false;   // alive next time??
  #friends: Cell[] = [];

  friends(list: Cell[]) { this.#friends = list }
  get alive() { return this.#a }
  set alive(x: boolean) { this.#a = x }

  // TODO check this against the slides (done i think)
  step1() {
    let s = 0
    this.#friends.forEach(function (f) { s += Number(f.alive) });
    switch (s) {
      case 0: case 1: this.#b = false; break;
      case 2: this.#b = this.#a; break
      case 3:
          this.#b = true
          break;
      default: this.#b = false
    }
  }
  step2() { this.#a = this.#b; this.#b = false }
}
