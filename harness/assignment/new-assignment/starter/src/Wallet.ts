export class Wallet {
  // Your private fields go here.

  /** The cents that the wallet holds. A new wallet is empty. */
  balance(): number {
    throw new Error('Not implemented');
  }

  /** Puts money in. */
  add(cents: number): void {
    throw new Error('Not implemented');
  }

  /** Takes money out if there is enough, and says whether there was. */
  spend(cents: number): boolean {
    throw new Error('Not implemented');
  }
}
