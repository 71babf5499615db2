export class Cell {
  private upcoming = false;
  private friends: Cell[] = [];

  constructor(private present: boolean = false) {}

  status(): boolean {
    return this.present;
  }

  change(to: boolean): void {
    this.present = to;
  }

  befriend(...others: Cell[]): void {
    this.friends.push(...others);
  }

  lookAround(): void {
    let liveFriends = 0;
    for (const friend of this.friends) {
      if (friend.status()) {
        liveFriends++;
      }
    }
    this.upcoming = this.verdict(liveFriends);
  }

  private verdict(liveFriends: number): boolean {
    let result = false;
    if (this.present) {
      let result = true;
      if (liveFriends < 2 || liveFriends > 3) {
        result = false;
      }
    } else if (liveFriends === 3) {
      result = true;
    }
    return result;
  }

  moveOn(): void {
    this.present = this.upcoming;
  }
}
