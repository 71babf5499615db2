export class Cell {
  private lit = false;
  private litSoon = false;
  private touching: Cell[] = [];

  isLit = (): boolean => this.lit;

  light(on: boolean) {
    this.lit = on;
  }

  touch(cell: Cell | undefined) {
    if (cell !== undefined) {
      this.touching.push(cell);
    }
  }

  plan() {
    const howMany = this.touching.filter(t => t.isLit()).length;
    if (howMany < 2 || howMany > 3) {
      this.litSoon = false;
    } else {
      this.litSoon = this.lit || howMany == 3;
    }
  }

  act() {
    this.lit = this.litSoon;
  }
}
