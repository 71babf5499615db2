import {Cell} from './Cell.ts'

// ok so my idea is make the board 2 bigger than asked, the outside ring never gets
// stepped so it stays dead, and then i dont need all the ifs. thats why +1 is everywhere

export class LifeBoard {
  #g: Cell[][] = []
  #W = 0; #H = 0

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    let s: boolean[][] | null = null
    if (typeof widthOrState === 'number') { this.#W = widthOrState; this.#H = h }
    else { s = widthOrState; this.#H = s.length; this.#W = s[0].length }

    for (let i=0;i<this.#H+2;i++){ let tmp = []
      for (let j=0;j<this.#W+2;j++) tmp.push(new Cell())
      this.#g.push(tmp) }
    const g = this.#g
    for (let i=1;i<this.#H+1;i++)
      for (let j=1;j<=this.#W;j++)
        g[i][j].friends([g[i-1][j-1],g[i-1][j],g[i-1][j+1],g[i][j-1],g[i][j+1],g[i+1][j-1],g[i+1][j],g[i+1][j+1]])
    if (s != null) this.setState(s)
  }

  nextGeneration(): void {
    for (let i=1;i<=this.#H;i++) for (let j=1;j<=this.#W;j++) this.#g[i][j].step1()
    // this.show()
    for (let i=0;i<this.#H;i++) for (let j=0;j<this.#W;j++) this.#g[i+1][j+1].step2()
  }

  setState(newState: boolean[][]): void {
      for (let i=0;i<this.#H;i++) for (let j=0;j<this.#W;j++) this.#g[i+1][j+1].alive = newState[i][j]
  }
  getState(currentState: boolean[][]): void {
    // TODO
    for (let i=0;i<this.#H;i++) for (let j=0;j<this.#W;j++) currentState[i][j] = this.#g[i+1][j+1].alive
  }
  toggleState(r: number, c: number): void {
    r++; c++
    this.#g[r][c].alive = !this.#g[r][c].alive
  }

  show() { for (const row of this.#g) console.log(row.map(x => x.alive ? "#" : ".").join("")) } // delete before handing in
}
