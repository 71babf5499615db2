export class Cell {
  private on = false
  private onNext = false
  private near: Cell[] = []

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
