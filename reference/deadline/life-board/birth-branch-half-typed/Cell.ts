export class Cell {
  private alive = false;
  private next = false;
  private neighbours: Cell[] = [];

  isAlive(): boolean {
    return this.alive;
  }

  set(alive: boolean): void {
    this.alive = alive;
  }

  addNeighbour(n: Cell): void {
    this.neighbours.push(n);
  }

  private survives(n: number): boolean {
    return n === 2 || n === 3;
  }

  private getsBorn(n: number): boolean {
    if (n === 
  }

  getReady(): void {
    const n = this.neighbours.filter((x) => x.alive).length;
    this.next = this.alive ? this.survives(n) : this.getsBorn(n);
  }

  step(): void {
    this.alive = this.next;
  }
}
