export class Cell {
  private alive: boolean;
  private fate: boolean = false;
  private friends: Cell[] = [];

  constructor(startsAlive: boolean = false) {
    this.alive = startsAlive;
  }

  // friendship goes both ways :)
  befriend(other: Cell | undefined): void {
    if (!other) return;
    this.friends.push(other);
    other.friends.push(this);
  }

  checkAlive(): boolean {
    return this.alive;
  }

  revive(): void {
    this.alive = true;
  }

  kill(): void {
    this.alive = false;
  }

  chooseFate(): void {
    const aliveFriends = this.friends.filter(f => f.alive);
    this.fate = false;
    if (aliveFriends.length === 3) this.fate = true;
    if (aliveFriends.length === 2 && this.alive) this.fate = true;
  }

  meetFate(): void {
    this.alive = this.fate;
  }
}
