export class Cell {
  private on = false
  private onNext = false
  private near: Cell[] = []
  private describe: () => string

  constructor(y: number, x: number) {
    this.describe = () => `(${y}, ${x}) is ${this.on ? 'on' : 'off'}`
  }

  toString = (): string => this.describe()

  isOn = (): boolean => this.on

  setOn = (on: boolean): void => {
    this.on = on
  }

  addNear = (cell: Cell): void => {
    this.near = [...this.near, cell]
  }

  countNear = (): number => this.near.filter(cell => cell.isOn()).length

  findNext = (): void => {
    const count = this.countNear()
    this.onNext = (this.on && count == 2) || count == 3
  }

  goNext = (): void => {
    this.on = this.onNext
  }
}
