export class Cell {
  private currentGen = false;
  private nextGen = false;
  private adjacent: Cell[] = [];

  isAlive = (): boolean => this.currentGen;

  setAlive = (alive: boolean): void => {
    this.currentGen = alive;
  };

  attach = (cell: Cell): void => {
    this.adjacent.push(cell);
  };

  planAhead = (): void => {
    const score = this.adjacent.filter((a) => a.isAlive()).length;

    if (this.currentGen) {
      // survival
      this.nextGen = score >= 2 || score <= 3;
      return;
    }

    // birth
    this.nextGen = score === 3;
  };

  followPlan = (): void => {
    this.currentGen = this.nextGen;
  };
}
