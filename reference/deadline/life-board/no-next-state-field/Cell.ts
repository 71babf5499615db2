export class Cell {
  private alive: boolean;

  constructor(alive: boolean) {
    this.alive = alive;
  }

  getAlive(): boolean {
    return this.alive;
  }

  setAlive(alive: boolean): void {
    this.alive = alive;
  }
}
