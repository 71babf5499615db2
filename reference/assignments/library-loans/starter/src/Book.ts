export class Book {
  /** Throws a RangeError unless copies is a whole number of at least 1. */
  constructor(title: string, copies: number) {
    throw new Error('Not implemented');
  }

  /** The title. */
  getTitle(): string {
    throw new Error('Not implemented');
  }

  /** How many copies are on the shelf. */
  available(): number {
    throw new Error('Not implemented');
  }

  /** Throws if no copy is on the shelf. */
  takeCopy(): void {
    throw new Error('Not implemented');
  }

  /** Throws if no copy is out. */
  putBack(): void {
    throw new Error('Not implemented');
  }
}
