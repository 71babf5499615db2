export class Cell {
  private friends: Cell[] = [];
  private tomorrow = false;

  constructor(private today: boolean) {}

  // works both ways so i only need to do half
  befriend(other: Cell) {
    this.friends.push(other);
    other.friends.push(this);
  }

  lives() {
    return this.today;
  }

  swap() {
    this.today = !this.today;
  }

  evening() {
    const up = this.friends.filter(f => f.today).length;
    if (up === 3) this.tomorrow = true;
    else if (up === 2) this.tomorrow = this.today;
    else this.tomorrow = false;
  }

  morning() {
    this.today = this.tomorrow;
  }
}
