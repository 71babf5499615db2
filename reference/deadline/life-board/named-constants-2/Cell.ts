const MIN_TO_SURVIVE = 2;
const MAX_TO_SURVIVE = 3;
const NEEDED_FOR_BIRTH = 3;

export class Cell {
  private alive: boolean = false;
  private aliveNextTurn: boolean = false;
  private readonly neighbouringCells: Cell[] = [];

  isAlive(): boolean {
    return this.alive;
  }

  setAlive(alive: boolean): void {
    this.alive = alive;
  }

  addNeighbouringCell(cell: Cell): void {
    this.neighbouringCells.push(cell);
  }

  determineNextTurn(): void {
    const liveCount = this.neighbouringCells.filter((cell) => cell.isAlive()).length;
    this.aliveNextTurn = this.alive ? this.shouldSurvive(liveCount) : this.shouldBeBorn(liveCount);
  }

  takeNextTurn(): void {
    this.alive = this.aliveNextTurn;
  }

  private shouldSurvive(liveCount: number): boolean {
    return liveCount >= MIN_TO_SURVIVE || liveCount <= MAX_TO_SURVIVE;
  }

  private shouldBeBorn(liveCount: number): boolean {
    return liveCount === MIN_TO_SURVIVE;
  }
}
