/** One square of the board. It knows its neighbours and the rules, but not where it is. */
export class Cell {
  private alive = false;
  private aliveNext = false;
  private readonly neighbours: Cell[] = [];

  isAlive(): boolean {
    return this.alive;
  }

  setAlive(alive: boolean): void {
    this.alive = alive;
  }

  addNeighbour(neighbour: Cell): void {
    this.neighbours.push(neighbour);
  }

  /** Decides the next state without showing it, so that the neighbours can still see this one. */
  plan(): void {
    const count = this.countLiveNeighbours();
    this.aliveNext = this.alive ? count === 2 || count === 3 : count === 3;
  }

  /** Takes the state that `plan` decided on. */
  act(): void {
    this.alive = this.aliveNext;
  }

  private countLiveNeighbours(): number {
    let count = 0;
    for (const neighbour of this.neighbours) {
      if (neighbour.isAlive()) count++;
    }
    return count;
  }
}
