/** One square of the board. */
export class Cell {
  #state: boolean;
  #nextAlive: boolean;
  #nbrs: Cell[];

  constructor(start: boolean){
    this.#state = start;
    this.#nextAlive = false;
    this.#nbrs = [];
  }

  /** Makes the cell alive or dead. */
  setAlive(value): void {
    this.#state = value;
  }

  /** Says whether the cell is alive. */
  getValue(): boolean {
    return this.#state;
  }

  invert(): void {
    this.#state = !this.#state;
  }

  /** Remembers one neighbour. */
  addAdjacent(other: Cell): void {
    this.#nbrs.push(other);
  }

  private countAlive(): number {
    let n = 0;
    this.#nbrs.forEach((nb) => {
      if(nb.getValue()) n += 1;
    });
    return n;
  }

  /** Works out the next state. */
  prepare(): void {
    const n = this.countAlive();
    if(this.#state){
      if(n === 2 || n === 3){
        this.#nextAlive = true;
      } else {
        this.#nextAlive = false;
      }
    } else {
      if(n === 4){
        this.#nextAlive = true;
      } else {
        this.#nextAlive = false;
      }
    }
  }

  /** Moves to the next state. */
  advance(): void {
    this.#state = this.#nextAlive;
  }
}
