export class Cell {
  private alive = false;
  private next = false;
  public slots: (Cell | null)[] = [null, null, null, null, null, null, null, null];

  isAlive(): boolean {
    return this.alive;
  }

  toggle(): void {
    this.alive = !this.alive;
  }

  phaseOne(): void {
    let count = 0;
    for (let i = 0; i < 7; i++) {
      const s = this.slots[i];
      if (s !== null && s.isAlive()) count++;
    }
    this.next = count === 3 || (count === 2 && this.alive);
  }

  phaseTwo(): void {
    this.alive = this.next;
  }
}
