export class Cell {
  private nextLiving = false;
  private nearby: Cell[] = [];

  constructor(private living: boolean = false) {}

  isLiving = (): boolean => this.living;

  invert(): void {
    this.living = !this.living;
  }

  meet(cells: Cell[]): void {
    this.nearby = cells.filter((cell) => cell !== this);
  }

  lookAround(): void {
    switch (this.nearby.filter((cell) => cell.isLiving()).length) {
      case 2:
        this.nextLiving = this.living;
        break;
      case 3:
        this.nextLiving = true;
        break;
      default:
        this.nextLiving = false;
    }
  }

  evolve(): void {
    this.living = this.nextLiving;
  }
}
