// cell.ts - lab 7
export class Cell {
  private aliveNow = false;
  private aliveSoon = false;
  private neighbors: Cell[] = [];

  isAlive(): boolean {
    return this.aliveNow;
  }

  setAlive(value: boolean): void {
    this.aliveNow = value;
  }

  introduce(neighbor: Cell): void {
    this.neighbors.push(neighbor);
  }

  private census(): number {
    return this.neighbors.reduce((total, n) => (n.isAlive() ? total + 1 : total), 0);
  }

  planAhead(): void {
    const survives = this.aliveNow && (this.census() === 2 || this.census() === 3);
    const born = !this.aliveNow && this.census() === 3;
    this.aliveSoon = survives || born;
  }

  evolve(): void {
    this.aliveNow = this.aliveSoon;
  }
}
