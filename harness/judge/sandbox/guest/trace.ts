/** Which statements have run, and within which of the test's calls. The student's code writes to it if it has counters. */
export class Trace {
  /** For each statement, a bit for each member in whose call it ran. */
  readonly ran: number[] = [];
  /** The bit of the call that is under way. The lowest is for code outside any. */
  bit = 1;
  private readonly members = [''];
  private earlier: number[] = [];

  enter(member: string): void {
    if (!this.members.includes(member) && this.members.length < 30) this.members.push(member);
    this.bit = 1 << Math.max(this.members.indexOf(member), 0);
  }

  leave(): void {
    this.bit = 1;
  }

  /** Goes back to an earlier copy of `ran`, as when a property comes to its next input. */
  forgetSince(copy: readonly number[]): void {
    this.ran.forEach((bits, statement) => {
      if (bits) this.earlier[statement] = 1;
      this.ran[statement] = copy[statement] ?? 0;
    });
  }

  byMember(): Record<string, number[]> {
    return Object.fromEntries(
      this.members.map((member, place) => [
        member,
        this.ran.flatMap((bits, statement) => (bits & (1 << place) ? [statement] : [])),
      ]),
    );
  }

  /** All that has run since this was last asked, for any input. */
  everRun(): number[] {
    this.forgetSince([]);
    return this.earlier.splice(0).flatMap((_, statement) => [statement]);
  }
}
