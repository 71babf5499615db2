export class Cell {
  private alive = false;
  private touching: Cell[] = [];

  public touch(cell: Cell) {
    this.touching.push(cell);
  }

  public getValue() {
    return this.alive;
  }

  public setValue(value: boolean) {
    this.alive = value;
  }

  // simpler to just change it straight away
  public live() {
    const count = this.touching.filter(function (cell) {
      return cell.getValue();
    }).length;

    if (count < 2 || count > 3) {
      this.alive = false;
    } else if (count === 3) {
      this.alive = true;
    }
  }
}
