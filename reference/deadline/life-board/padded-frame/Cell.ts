export class Cell {
  private living: boolean = false;
  private livingSoon: boolean = false;
  private ring: Cell[] = [];

  public surround(ring: Cell[]): void {
    this.ring = ring;
  }

  public isLiving(): boolean {
    return this.living;
  }

  public setLiving(living: boolean): void {
    this.living = living;
  }

  public invert(): void {
    this.living = !this.living;
  }

  public predict(): void {
    const crowd = this.ring.filter((cell) => cell.living).length;
    const lonely = crowd < 2;
    const crowded = crowd > 3;
    if (this.living) {
      this.livingSoon = !lonely && !crowded;
    } else {
      this.livingSoon = crowd === 3;
    }
  }

  public settle(): void {
    this.living = this.livingSoon;
  }
}
