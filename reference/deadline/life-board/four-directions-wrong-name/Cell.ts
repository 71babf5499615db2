// cell class
export class Cell {
  private lit: boolean
  private litAfter: boolean
  private besides: Cell[]

  constructor() {
    this.lit = this.litAfter = false
    this.besides = []
  }

  // getter
  getLit() { return this.lit }

  // setter
  setLit(lit: boolean) { this.lit = lit }

  addBeside(b: Cell) { this.besides.push(b) }

  // game rules
  figureOut() {
    let score = 0
    let i = 0
    while (i < this.besides.length) {
      if (this.besides[i].getLit()) score++
      i++
    }
    if (score <= 1) this.litAfter = false
    if (score == 2) this.litAfter = this.lit
    if (score == 3) this.litAfter = true
    if (score >= 4) this.litAfter = false
  }

  doIt() { this.lit = this.litAfter }
}
