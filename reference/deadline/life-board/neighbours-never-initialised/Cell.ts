export class Cell {
  private alive: boolean;
  private aliveAfter: boolean;
  private others: Cell[];

  constructor() {
    this.alive = false;
    this.aliveAfter = false;
  }

  register(other: Cell): void {
    this.others.push(other);
  }

  value(): boolean {
    return this.alive;
  }

  setValue(alive: boolean): void {
    this.alive = alive;
  }

  invert(): void {
    !this.alive;
  }

  private shouldLive(count: number): boolean {
    if (count === 3) return true;
    return this.alive && count === 2;
  }

  stage(): void {
    this.aliveAfter = this.shouldLive(this.others.filter((o) => o.alive).length);
  }

  publish(): void {
    this.alive = this.aliveAfter;
  }
}
