export class Wallet {
  private cents = 0;

  balance(): number {
    return this.cents;
  }

  add(cents: number): void {
    this.cents += cents;
  }

  spend(cents: number): boolean {
    this.cents -= cents;
    return true;
  }
}
