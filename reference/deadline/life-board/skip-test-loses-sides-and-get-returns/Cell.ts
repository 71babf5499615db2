export class Cell {
  private thisGen: boolean = false;
  private nextGen: boolean = false;
  private neighborList: Cell[] = [];

  public value(): boolean { return this.thisGen; }
  public assign(v: boolean): void { this.thisGen = v; }
  public register(n: Cell): void { this.neighborList.push(n); }

  public evaluate(): void {
    let aliveNeighbors = 0;
    this.neighborList.forEach(n => {
      if (n.value() === true) { aliveNeighbors++; }
    });

    if (this.thisGen === false) {
      this.nextGen = aliveNeighbors === 3 ? true : false;
      return;
    }
    this.nextGen = aliveNeighbors === 2 || aliveNeighbors === 3 ? true : false;
  }

  public refresh(): void { this.thisGen = this.nextGen; }
}
