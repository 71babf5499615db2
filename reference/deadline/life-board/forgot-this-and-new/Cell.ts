export class Cell {
  private status = false;
  private futureStatus = false;
  private surrounding: Cell[] = [];

  public attach(cell: Cell) {
    this.surrounding = [...this.surrounding, cell];
  }

  public getStatus() {
    return this.status;
  }

  public setStatus(status: boolean) {
    this.status = status;
  }

  public invert() {
    return !this.status;
  }

  private countLiving(): number {
    return this.surrounding.filter((cell) => cell.getStatus()).length;
  }

  public predict() {
    const living = countLiving();
    this.futureStatus = this.status ? [2, 3].includes(living) : living === 3;
  }

  public evolve() {
    this.status = this.futureStatus;
  }
}
