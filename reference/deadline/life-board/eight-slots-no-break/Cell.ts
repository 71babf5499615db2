export class Cell {
  private lit = false
  private litNext = false
  private slots: (Cell | null)[] = [null, null, null, null, null, null, null, null]

  putInSlot(slot: number, cell: Cell | null) {
    this.slots[slot] = cell
  }

  getLit() { return this.lit }
  setLit(lit: boolean) { this.lit = lit }

  figureOut() {
    let found = 0
    for (let s = 0; s < 8; s++) {
      if (this.slots[s]?.getLit()) found++
    }
    switch (found) {
      case 2:
        this.litNext = this.lit
      case 3:
        this.litNext = true
        break
      default:
        this.litNext = false
    }
  }

  swap() { this.lit = this.litNext }
}
