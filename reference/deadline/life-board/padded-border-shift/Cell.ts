const MIN_TO_LIVE = 2;
const MAX_TO_LIVE = 4;
const TO_BE_BORN = 3;

export class Cell {
  private present = false;
  private future = false;
  private neighbours: Cell[] = [];

  watch(cells: Cell[]): void { this.neighbours = cells; }
  isAlive(): boolean { return this.present; }
  makeAlive(yes: boolean): void { this.present = yes; }

  forecast(): void {
    const n = this.neighbours.filter(c => c.isAlive()).length;
    if (this.present) {
      this.future = n >= MIN_TO_LIVE && n <= MAX_TO_LIVE;
    } else {
      this.future = n === TO_BE_BORN;
    }
  }

  age(): void { this.present = this.future; }
}
