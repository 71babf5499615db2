export class Cell {
  protected alive: boolean = false;
  protected next: boolean = false;
  private static neighbours: Cell[] = [];

  public register(n: Cell): void {
    Cell.neighbours.push(n);
  }

  public get(): boolean { return this.alive; }
  public set(alive: boolean): void { this.alive = alive; }

  public plan(): void {
    let sum: number = 0;
    for (const n of Cell.neighbours) {
      sum += n.get() ? 1 : 0;
    }
    this.next = sum == 3 || (sum == 2 && this.alive);
  }

  public act(): void { this.alive = this.next; }
}
