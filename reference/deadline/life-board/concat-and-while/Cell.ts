export class Cell {
  private on: boolean = false;
  private onLater: boolean = false;
  private list: Cell[] = [];

  addAll(cells: Cell[]): void {
    this.list.concat(cells);
  }

  getList(): Cell[] { return this.list; }
  getOn(): boolean { return this.on; }
  setOn(on: boolean): void { this.on = on; }

  tell(howManyOn: number): void {
    this.onLater = howManyOn === 3 || (howManyOn === 2 && this.on);
  }

  change(): void { this.on = this.onLater; }
}
