export class Cell {
  private current = false;
  private next = false;
  // N, NE, E, SE, S, SW, W, NW
  private around: (Cell | null)[] = [null, null, null, null, null, null, null, null];

  public setNeighbour(direction: number, other: Cell | null) {
    this.around[direction] = other;
  }

  public getCurrent() {
    return this.current;
  }

  public setCurrent(value: boolean) {
    this.current = value;
  }

  public prepare() {
    let living = 0;
    for (let i = 0; i < 8; i++) {
      if (this.around[i]?.getCurrent()) living += 1;
    }
    switch (living) {
      case 2:
        this.next = this.current;
        break;
      case 3:
        this.next = true;
        break;
      default:
        this.next = false;
    }
  }

  public advance() {
    this.current = this.next;
  }
}
