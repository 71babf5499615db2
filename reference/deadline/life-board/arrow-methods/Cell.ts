export class Cell {
  private present = false;
  private future = false;
  private others: Cell[] = [];

  alive = (): boolean => this.present;

  become = (v: boolean): void => {
    this.present = v;
  };

  know = (cells: Cell[]): void => {
    this.others = [...cells];
  };

  forecast = (): void => {
    const total = this.others.filter((o) => o.alive()).length;
    this.future = this.present ? total === 2 || total === 3 : total === 3;
  };

  evolve = (): void => {
    this.present = this.future;
  };
}
