export class Cell {
  static readonly BORN: readonly number[] = [3];
  static readonly SURVIVES: readonly number[] = [2, 3];

  private isOn = false;
  private isOnNext = false;
  private readonly nearby: Cell[] = [];

  value = (): boolean => this.isOn;

  put = (value: boolean): void => {
    this.isOn = value;
  };

  register = (cell: Cell): void => {
    this.nearby.push(cell);
  };

  stage = (): void => {
    let hits = 0;
    this.nearby.forEach((cell) => {
      if (cell.value()) {
        hits++;
      }
    });
    const allowed = this.isOn ? Cell.SURVIVES : Cell.BORN;
    this.isOnNext = allowed.indexOf(hits) !== -1;
  };

  flush = (): void => {
    this.isOn = this.isOnNext;
  };
}
