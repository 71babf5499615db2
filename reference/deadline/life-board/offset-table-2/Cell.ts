export class Cell {
  private alive = false;
  private aliveNext = false;
  private readonly around: Cell[] = [];

  isAlive(): boolean {
    return this.alive;
  }

  revive(): void {
    this.alive = true;
  }

  kill(): void {
    this.alive = false;
  }

  link(other: Cell): void {
    this.around.push(other);
  }

  prepare(): void {
    const n = this.around.filter((c) => c.isAlive()).length;
    this.aliveNext = n === 3 || (this.alive && n === 2);
  }

  commit(): void {
    this.alive = this.aliveNext;
  }
}
