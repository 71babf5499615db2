export class Cell {
  private nextUp = false;
  private group: Cell[] = [];

  constructor(private up: boolean) {}

  isUp = () => this.up;
  setUp = (u: boolean) => { this.up = u; };
  addToGroup = (c: Cell) => { this.group.push(c); };
  vote = () => {
    const ups = this.group.filter(g => g.isUp()).length;
    this.nextUp = ups === 3 || (ups === 2 && this.up);
  };
  accept = () => { this.up = this.nextUp; };
}
