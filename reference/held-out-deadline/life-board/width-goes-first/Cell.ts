export class Cell {
  #alive = false;
  #pending = false;
  #ring: Cell[] = [];

  get alive(): boolean {
    return this.#alive;
  }

  set alive(value: boolean) {
    this.#alive = value;
  }

  befriend(other: Cell): void {
    this.#ring.push(other);
  }

  stage(): void {
    const count = this.#ring.filter((c) => c.alive).length;
    switch (count) {
      case 2:
        this.#pending = this.#alive;
        break;
      case 3:
        this.#pending = true;
        break;
      default:
        this.#pending = false;
    }
  }

  flush(): void {
    this.#alive = this.#pending;
  }
}
