export class Cell {
  private active = false;
  protected pending = false;
  private adjacent: Cell[] = [];

  isActive = () => this.active;

  setActive = (active: boolean) => {
    this.active = active;
  };

  setAdjacent = (cells: Cell[]) => {
    this.adjacent = [...cells];
  };

  compute = () => {
    const { length } = this.adjacent.filter((a) => a.isActive());
    this.pending = length === 3 || (length === 2 && this.active);
  };

  apply = () => {
    this.active = this.pending;
  };
}
