export class Cell {
  private isOn: boolean
  private willBeOn: boolean
  private adjacent: Cell[]

  constructor(isOn: boolean = false) {
    this.isOn = isOn
    this.willBeOn = isOn
    this.adjacent = []
  }

  getOn(): boolean {
    return this.isOn
  }

  setOn(on: boolean): void {
    this.isOn = on
  }

  addAdjacent(cell: Cell): void {
    this.adjacent = [...this.adjacent, cell]
  }

  private countOn(): number {
    return this.adjacent.map(a => Number(a.getOn())).reduce((a, b) => a + b, 0)
  }

  calculate(): void {
    const needed = this.isOn ? [2, 3] : [3]
    this.willBeOn = needed.includes(this.countOn())
  }

  update(): void {
    this.isOn = this.willBeOn
  }
}
