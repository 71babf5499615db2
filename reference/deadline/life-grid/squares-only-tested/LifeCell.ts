import type { Cell } from "./Cell";

const MIN_TO_LIVE = 2;
const MAX_TO_LIVE = 3;
const TO_BE_BORN = 3;

export class LifeCell implements Cell {
  private current: boolean = false;
  private pending: boolean = false;
  private group: Cell[] = [];

  public isAlive(): boolean {
    return this.current;
  }

  public toggle(): void {
    this.current = !this.current;
  }

  public die(): void {
    if (this.current) {
      this.toggle();
    }
  }

  public addNeighbor(neighbor: Cell): void {
    this.group.push(neighbor);
  }

  public plan(): void {
    this.pending = this.decide(this.group.filter((g) => g.isAlive()).length);
  }

  private decide(live: number): boolean {
    if (!this.current) {
      return live === TO_BE_BORN;
    }
    if (live < MIN_TO_LIVE && live > MAX_TO_LIVE) {
      return false;
    }
    return true;
  }

  public act(): void {
    this.current = pending;
  }
}
