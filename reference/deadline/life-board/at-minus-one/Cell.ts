export class Cell {
  #alive = false;
  #pending = false;
  #near: Cell[] = [];

  isAlive = () => this.#alive;
  assign = (alive: boolean) => { this.#alive = alive; };
  meet = (other?: Cell) => { if (other) this.#near.push(other); };

  stage = () => {
    const { length } = this.#near.filter((c) => c.isAlive());
    this.#pending = (this.#alive ? [2, 3] : [3]).includes(length);
  };

  flush = () => { this.#alive = this.#pending; };
}
