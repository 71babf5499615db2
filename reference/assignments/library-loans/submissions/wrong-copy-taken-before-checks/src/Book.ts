import { ensure, ensureCount } from './ensure';

export class Book {
  private readonly _title: string;
  private readonly _owned: number;
  private _in: number;

  public constructor(title: string, copies: number) {
    this._title = title;
    this._owned = ensureCount(copies);
    this._in = copies;
  }

  public getTitle(): string {
    return this._title;
  }

  public available(): number {
    return this._in;
  }

  public takeCopy(): void {
    ensure(this._in > 0, 'Nothing to take');
    this._in--;
  }

  public putBack(): void {
    ensure(this._in < this._owned, 'Nothing to put back');
    this._in++;
  }
}
