export class Cell {
  private active: boolean;
  private activeAfter: boolean;
  private links: Cell[];

  constructor(active: boolean) {
    this.active = active;
    this.activeAfter = false;
    this.links = [];
  }

  linkTo(cell: Cell) {
    this.links[this.links.length] = cell;
  }

  isActive() {
    return this.active;
  }

  setActive(flag: boolean) {
    this.active = flag;
  }

  figureOut() {
    var amount = this.links.filter(function (cell) {
      return cell.isActive();
    }).length;
    if (amount === 3) {
      this.activeAfter = true;
    } else if (amount === 2) {
      this.activeAfter = this.active;
    } else {
      this.activeAfter = false;
    }
  }

  switchOver() {
    this.active = this.activeAfter;
  }
}
