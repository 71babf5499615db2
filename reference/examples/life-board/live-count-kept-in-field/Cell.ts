export class Cell {
  private upcoming = false;
  private friends: Cell[] = [];
  private liveFriends = 0;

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
    for (const friend of this.friends) {
      if (friend.status()) {
        this.liveFriends++;
      }
    }
    this.upcoming = this.verdict(this.liveFriends);
  }

  private verdict(liveFriends: number): boolean {
    let result = false;
    if (this.present) {
      result = liveFriends >= 2 && liveFriends <= 3;
    } else if (liveFriends === 3) {
      result = true;
    }
    return result;
  }

  moveOn(): void {
    this.present = this.upcoming;
  }
}
