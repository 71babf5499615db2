export class Book {
  #title: string;
  #copies: number;
  #out = 0;

  constructor(title: string, copies: number) {
    if (!(Number.isInteger(copies) && copies > 1)) {
      throw new RangeError(`Cannot own ${copies} copies`);
    }
    this.#title = title;
    this.#copies = copies;
  }

  getTitle(): string {
    return this.#title;
  }

  available(): number {
    return this.#copies - this.#out;
  }

  takeCopy(): void {
    if (this.available() < 1) throw new Error(`${this.#title} is out`);
    this.#out++;
  }

  putBack(): void {
    if (this.#out < 1) throw new Error(`${this.#title} is not out`);
    this.#out--;
  }
}
