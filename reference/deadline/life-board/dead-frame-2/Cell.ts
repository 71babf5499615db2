export class Cell {
  private state = false;
  private nextState = false;
  private neighbours: Cell[] = [];

  read(): boolean {
    return this.state;
  }

  write(state: boolean): void {
    this.state = state;
  }

  setNeighbours(neighbours: Cell[]): void {
    this.neighbours = neighbours;
  }

  /* phase 1 */
  planStep(): void {
    let sum = 0;
    for (const n of this.neighbours) sum += n.read() ? 1 : 0;
    const survives = this.state && sum > 1 && sum < 4;
    const born = !this.state && sum === 3;
    this.nextState = survives || born;
  }

  /* phase 2 */
  takeStep(): void {
    this.state = this.nextState;
  }
}
