export class Cell {
  private isLive: boolean;
  private willLive: boolean;
  private readonly neighbourhood: Cell[];

  constructor(isLive: boolean = false) {
    this.isLive = isLive;
    this.willLive = false;
    this.neighbourhood = [];
  }

  get live(): boolean {
    return this.isLive;
  }

  set live(value: boolean) {
    this.isLive = value;
  }

  welcome(neighbour: Cell): void {
    this.neighbourhood.push(neighbour);
  }

  prepareGeneration(): void {
    if (this.isLive) {
      this.willLive = this.shouldSurvive();
    } else {
      this.willLive = this.shouldBeBorn();
    }
  }

  finishGeneration(): void {
    this.isLive = this.willLive;
  }

  private liveNeighbours(): number {
    return this.neighbourhood.filter((neighbour) => neighbour.live).length;
  }

  private shouldSurvive(): boolean {
    const amount = this.liveNeighbours();
    return amount === 2 || amount === 3;
  }

  private shouldBeBorn(): boolean {
    const amount = this.liveNeighbours();
    if (amount ==
  }
}
