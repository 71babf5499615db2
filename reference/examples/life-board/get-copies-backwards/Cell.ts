export class Cell {
  static readonly BORN = 3;
  static readonly STAY = 2;
  private isOn = false;
  private nextOn = false;
  private nearby: Cell[] = [];

  peek = (): boolean => this.isOn;

  poke = (on: boolean): void => {
    this.isOn = on;
  };

  meet = (cell: Cell): void => {
    this.nearby = [...this.nearby, cell];
  };

  forecast = (): void => {
    const score = this.nearby.map((cell) => cell.peek()).filter(Boolean).length;
    this.nextOn = score === Cell.STAY ? this.isOn : score === Cell.BORN;
  };

  evolve = (): void => {
    this.isOn = this.nextOn;
  };
}
