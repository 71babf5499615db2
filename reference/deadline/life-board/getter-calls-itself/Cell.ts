export class Cell {
  private _alive = false;
  private _willLive = false;
  private _adj: Cell[] = [];

  public get alive(): boolean {
    return this.alive;
  }

  public set alive(a: boolean) {
    this._alive = a;
  }

  public toggle(): void {
    this._alive = !this._alive;
  }

  public addAdj(c: Cell): void {
    this._adj.push(c);
  }

  public precompute(): void {
    const sum = this._adj.map((c): number => (c._alive ? 1 : 0)).reduce((a, b) => a + b, 0);
    this._willLive = sum === 3 || (sum === 2 && this._alive);
  }

  public finalise(): void {
    this._alive = this._willLive;
  }
}
