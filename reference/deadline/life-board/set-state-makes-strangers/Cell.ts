//////////////////////////////
// CELL
//////////////////////////////
export class Cell {
  private following = false;
  private ring: Cell[] = [];

  constructor(private live: boolean) {}

  isLive = (): boolean => this.live;

  swap(): void {
    this.live = !this.live;
  }

  include(cell: Cell): void {
    this.ring = [...this.ring, cell];
  }

  evaluate(): void {
    const { length } = this.ring.filter((cell) => cell.isLive());
    if (length === 2) this.following = this.live;
    else this.following = length === 3;
  }

  evolve(): void {
    this.live = this.following;
  }
}
