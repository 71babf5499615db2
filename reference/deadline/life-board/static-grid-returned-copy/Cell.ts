export class Cell {
  static readonly MIN_TO_LIVE = 2;
  static readonly MAX_TO_LIVE = 3;
  static readonly TO_BE_BORN = 3;

  private active = false;
  private pending = false;
  private nearby: Cell[] = [];

  isActive = (): boolean => this.active;

  setActive = (flag: boolean): void => {
    this.active = flag;
  };

  attach = (cell: Cell): void => {
    this.nearby.push(cell);
  };

  stage = (): void => {
    const hits = this.nearby.filter((cell) => cell.isActive()).length;
    this.pending = this.active
      ? hits >= Cell.MIN_TO_LIVE && hits <= Cell.MAX_TO_LIVE
      : hits === Cell.TO_BE_BORN;
  };

  publish = (): void => {
    this.active = this.pending;
  };
}
