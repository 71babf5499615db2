export class Cell {
  #now = false;
  #later = false;
  #around: Cell[] = [];

  get alive(): boolean {
    return this.#now;
  }

  set alive(value: boolean) {
    this.#now = value;
  }

  get #crowd(): number {
    let total = 0;
    for (const other of this.#around) {
      total += Number(other.#now);
    }
    return total;
  }

  meet(other: Cell): void {
    this.#around.push(other);
  }

  prepare(): void {
    const crowd = this.#crowd;
    this.#later = crowd === 3 || (this.#now && crowd === 2);
  }

  commit(): void {
    this.#now = this.#later;
  }
}
