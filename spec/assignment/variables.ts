/** The variables of a test that is being written. */
export class Variables {
  /** The one that was declared last. */
  latest = '';
  /** Which of several boards the calls go to. */
  slot = 0;
  private readonly counts = new Map<string, number>();

  board(kind: string): string {
    return this.slot === 0 ? kind : `${kind}${this.slot + 1}`;
  }

  declare(name: string): string {
    const count = (this.counts.get(name) ?? 0) + 1;
    this.counts.set(name, count);
    return (this.latest = count === 1 ? name : `${name}${count}`);
  }
}
