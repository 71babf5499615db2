export class Cell {
  private state = false;
  private stateAfter = false;
  private nbrs: Cell[] = [];

  read(): boolean {
    return this.state;
  }

  write(state: boolean): void {
    this.state = state;
  }

  addNbr(nbr: Cell): void {
    this.nbrs.push(nbr);
  }

  private liveNbrs(): number {
    let result = 0;
    this.nbrs.forEach(function (nbr) {
      if (nbr.read()) result += 1;
    });
    return result;
  }

  phaseOne(): void {
    const live = this.liveNbrs();
    this.stateAfter = live === 3 || (live === 2 && this.state);
  }

  phaseTwo(): void {
    this.state = this.stateAfter;
  }
}
