import { Cell } from "./Cell";

class LifeBoard {
  private stuff: Cell[][] = [];

  constructor(thing: boolean[][]);
  constructor(thing: number, thing2: number);
  constructor(thing: boolean[][] | number, thing2?: number) {
    if (typeof thing == "object") {
      this.letsGo(thing.length, thing[0].length);
      this.setState(thing);
    } else this.letsGo(thing2 || 0, thing);
  }

  private letsGo(tall: number, fat: number) {
    while (this.stuff.length < tall) {
      let temp: Cell[] = [];
      while (temp.length < fat) temp.push(new Cell());
      this.stuff.push(temp);
    }
    for (let a = 0; a < tall; a++)
      for (let b = 0; b < fat; b++)
        for (let aa = -1; aa < 2; aa++)
          for (let bb = -1; bb < 2; bb++)
            if (aa || bb) this.stuff[a][b].yo((this.stuff[a + aa] || [])[b + bb]);
  }

  nextGeneration() {
    let a = 0;
    while (a < this.stuff.length) {
      for (let guy of this.stuff[a]) guy.hmm();
      a++;
    }
    while (a > 0) {
      a--;
      for (let guy of this.stuff[a]) guy.doIt();
    }
  }

  setState(s: boolean[][]) {
    for (let a in this.stuff) for (let b in this.stuff[a]) this.stuff[a][b].zap(!s[a][b]);
  }

  getState(s: boolean[][]) {
    for (let a in this.stuff) for (let b in this.stuff[a]) s[a][b] = !this.stuff[a][b].rip();
  }

  toggleState(a: number, b: number) {
    this.stuff[a][b].zap(!this.stuff[a][b].rip());
  }
}

export { LifeBoard };
