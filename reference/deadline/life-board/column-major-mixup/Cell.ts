export class Cell {
  private lit = false;
  private litNext = false;
  private readonly ring: Cell[] = [];

  public isLit = (): boolean => this.lit;

  public setLit = (lit: boolean): void => {
    this.lit = lit;
  };

  public join(cell: Cell): void {
    this.ring.push(cell);
  }

  public look(): void {
    const amount = this.ring.filter(c => c.isLit()).length;
    if (amount === 2) this.litNext = this.lit;
    else this.litNext = amount === 3;
  }

  public leap(): void {
    this.lit = this.litNext;
  }
}
