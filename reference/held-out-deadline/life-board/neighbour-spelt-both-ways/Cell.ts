/** A square that knows only itself and the squares that touch it. */
export class Cell {
  private readonly neighbours: Cell[] = [];
  private state = false;
  private planned = false;

  get isAlive(): boolean {
    return this.state;
  }

  setTo(state: boolean): void {
    this.state = state;
  }

  addNeighbour(neighbour: Cell): void {
    this.neighbours.push(neighbour);
  }

  /** Works out the next state without changing the current one. */
  plan(): void {
    const living = this.neighbours.filter(({ isAlive }) => isAlive).length;
    this.planned = living === 3 || (living === 2 && this.state);
  }

  /** Call only once every cell has planned. */
  act(): void {
    this.state = this.planned;
  }
}
