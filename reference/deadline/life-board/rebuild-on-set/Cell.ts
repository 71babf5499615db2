export class Cell {
  private nextStatus: boolean;
  private neighbors: Cell[] = [];

  constructor(private status: boolean) {
    this.nextStatus = status;
  }

  getStatus = (): boolean => this.status;

  toggle = (): void => {
    this.status = !this.status;
  };

  giveNeighbors = (cells: Cell[]): void => {
    this.neighbors = [...cells];
  };

  findNext = (): void => {
    const living = this.neighbors.filter((n) => n.getStatus()).length;
    const staysAlive = this.status && living > 1 && living < 4;
    const comesAlive = !this.status && living === 3;
    this.nextStatus = staysAlive || comesAlive;
  };

  useNext = (): void => {
    this.status = this.nextStatus;
  };
}
