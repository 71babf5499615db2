export class Cell {
  private present: boolean;
  private future: boolean;
  private ring: Cell[];

  constructor() {
    this.present = false;
    this.future = false;
    this.ring = [];
  }

  public surroundWith(ring: Cell[]): void {
    this.ring = ring;
  }

  public isAlive(): boolean {
    return this.present;
  }

  public setAlive(alive: boolean): void {
    this.present = alive;
  }

  // Phase one
  public lookAround(): void {
    let alive = 0;
    this.ring.forEach((cell) => {
      alive += cell.isAlive() ? 1 : 0;
    });
    const survives = this.present && (alive === 2 || alive === 3);
    const born = !this.present && alive === 3;
    this.future = survives || born;
  }

  // Phase two
  public update(): void {
    this.future = this.present;
  }
}
