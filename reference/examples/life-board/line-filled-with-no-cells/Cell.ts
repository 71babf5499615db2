export class Cell {
  private state: boolean = false;
  private pending: boolean = false;
  private neighbours: Array<Cell> = new Array<Cell>();

  public get = (): boolean => this.state;

  public set = (state: boolean): void => {
    this.state = state;
  };

  public connect = (other: Cell): void => {
    this.neighbours.push(other);
  };

  public evaluate = (): void => {
    let tally = 0;
    this.neighbours.forEach((other) => {
      tally += Number(other.get());
    });
    const allowed = this.state ? [2, 3] : [3];
    this.pending = allowed.includes(tally);
  };

  public settle = (): void => {
    this.state = this.pending;
  };
}
