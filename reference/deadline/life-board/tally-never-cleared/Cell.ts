export class Cell {
  private _now = false;
  private _then = false;
  private _others: Cell[] = [];
  private _tally = 0;

  public get now() {
    return this._now;
  }
  public set now(value: boolean) {
    this._now = value;
  }

  public register(other: Cell | undefined) {
    if (other !== undefined && other !== this) this._others.push(other);
  }

  public evaluate() {
    for (const o of this._others) {
      if (o.now) this._tally++;
    }
    this._then = this._tally === 3 || (this._tally === 2 && this._now);
  }

  public tick() {
    this._now = this._then;
  }
}
