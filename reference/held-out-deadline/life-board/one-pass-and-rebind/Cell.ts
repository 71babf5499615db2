export class Cell {
  private upcoming = false;
  private neighbors: Cell[] = [];

  constructor(private current: boolean = false) {}

  value = (): boolean => this.current;

  assign = (value: boolean): void => {
    this.current = value;
  };

  attach = (cells: Cell[]): void => {
    this.neighbors = cells;
  };

  evaluate = (): void => {
    const live = this.neighbors.reduce((sum, n) => sum + (n.value() ? 1 : 0), 0);
    this.upcoming = (this.current ? [2, 3] : [3]).includes(live);
  };

  commit = (): void => {
    this.current = this.upcoming;
  };
}
