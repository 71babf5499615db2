class Cell {
  private active: boolean;
  private pending: boolean;
  private neighbors: Cell[];

  constructor(active: boolean = false) {
    this.active = active;
    this.pending = false;
  }

  isActive = () => this.active;

  setActive = (active: boolean) => {
    this.active = active;
  };

  addNeighbor = (neighbor: Cell) => {
    this.neighbors.push(neighbor);
  };

  handleRules = () => {
    const { length } = this.neighbors.filter((n) => n.isActive());
    this.pending = length === 3 || (this.active && length === 2);
  };

  handleUpdate = () => {
    this.active = this.pending;
  };
}

export default Cell;
