const FEWEST = 2;
const MOST = 3;
const TO_BE_BORN = 3;

export class Cell {
  private occupied = false;
  private occupiedNext = false;
  private eight: Cell[] = [];

  isOccupied(): boolean {
    return this.occupied;
  }

  setOccupied(yes: boolean): void {
    this.occupied = yes;
  }

  setEight(eight: Cell[]): void {
    this.eight = eight;
  }

  private population(): number {
    return this.eight.filter((one) => one.isOccupied()).length;
  }

  private shouldSurvive(): boolean {
    return this.population() >= FEWEST || this.population() <= MOST;
  }

  private shouldBeBorn(): boolean {
    return this.population() === TO_BE_BORN;
  }

  decide(): void {
    this.occupiedNext = this.occupied ? this.shouldSurvive() : this.shouldBeBorn();
  }

  advance(): void {
    this.occupied = this.occupiedNext;
  }
}
