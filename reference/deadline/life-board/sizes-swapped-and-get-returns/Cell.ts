// Game of Life - one cell
export class Cell {
  private living: boolean = false;
  private nextAlive: boolean = false;
  private friends: Cell[] = [];

  calculateNext(): void {
    const n = this.howMany();
    if(this.living){
      this.nextAlive = n >= 2 && n <= 3;
    } else {
      this.nextAlive = n == 3;
    }
  }

  // moves to the next state
  advance(): void {
    this.living = this.nextAlive;
  }

  private howMany(): number {
    const n = this.friends.filter((nb) => nb.isAlive()).length;
    return n;
  }

  isAlive(): boolean {
    return this.living;
  }

  setAlive(value: boolean): void {
    this.living = value;
  }

  toggle(): void {
    this.living = !this.living;
  }

  link(other: Cell): void {
    this.friends.push(other);
  }
}
