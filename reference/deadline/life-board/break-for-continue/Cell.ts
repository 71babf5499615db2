export class Cell {
  private present: boolean = false;
  private future: boolean = false;
  private others: Cell[] = [];

  public attach(other: Cell): void {
    this.others.push(other);
  }

  public look(): boolean {
    return this.present;
  }

  public assign(value: boolean): void {
    this.present = value;
  }

  public predict(): void {
    let index = 0;
    let found = 0;
    while (index < this.others.length) {
      if (this.others[index].look()) found++;
      index++;
    }
    const survives = this.present && (found === 2 || found === 3);
    const born = !this.present && found === 3;
    this.future = survives || born;
  }

  public age(): void {
    this.present = this.future;
  }
}
