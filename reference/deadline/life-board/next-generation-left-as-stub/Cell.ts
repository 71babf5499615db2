export class Cell {
  private isOn: boolean;
  private isOnNext: boolean;
  private adjacent: Cell[];

  constructor(isOn: boolean) {
    this.isOn = isOn;
    this.isOnNext = isOn;
    this.adjacent = [];
  }

  public isAlive(): boolean {
    return this.isOn;
  }

  public setAlive(value: boolean): void {
    this.isOn = value;
  }

  public toggle(): void {
    this.isOnNext = !this.isOn;
  }

  public addNeighbour(cell: Cell): void {
    this.adjacent.push(cell);
  }

  public computeNext(): void {
    let alive = 0;
    for (const cell of this.adjacent) {
      if (cell.isAlive()) alive += 1;
    }
    this.isOnNext = alive === 3 || (alive === 2 && this.isOn);
  }

  public update(): void {
    this.isOn = this.isOnNext;
  }
}
