export enum Compass { N, NE, E, SE, S, SW, W, NW }

export class Cell {
  private _state: boolean;
  private _pending: boolean;
  private _ring: Cell[];

  constructor(state: boolean) {
    this._state = state;
    this._pending = state;
    this._ring = [];
  }

  public get State(): boolean { return this._state; }
  public set State(value: boolean) { this._state = value; }

  public SetNeighbour(where: Compass, who: Cell): void {
    this._ring[where] = who;
  }

  public Evaluate(): void {
    let lit: number = 0;
    for (let d = Compass.N; d <= Compass.NW; d++) {
      if (this._ring[d].State) { lit += 1; }
    }
    this._pending = (lit === 3) || (this._state && lit === 2);
  }

  public Apply(): void {
    this._state = this._pending;
  }
}
