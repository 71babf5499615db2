import type { Cell } from './Cell';

enum Life { Dead, Alive }

export class LifeCell implements Cell {
  private phase: Life = Life.Dead;
  private nextPhase: Life = Life.Dead;
  private readonly links: Cell[] = [];

  isAlive(): boolean {
    return this.phase === Life.Alive;
  }

  toggle(): void {
    this.phase = this.isAlive() ? Life.Dead : Life.Alive;
  }

  die(): void {
    this.phase = Life.Dead;
  }

  addNeighbor(neighbor: Cell): void {
    this.links.push(neighbor);
  }

  plan(): void {
    const amount = this.links.filter((l) => l.isAlive()).length;
    if (this.isAlive()) {
      switch (amount) {
        case 2:
        case 3:
          this.nextPhase = Life.Alive;
          break;
        default:
          this.nextPhase = Life.Dead;
      }
    } else {
      switch (amount) {
        case 3:
          this.nextPhase = Life.Alive;
        default:
          this.nextPhase = Life.Dead;
      }
    }
  }

  act(): void {
    this.phase = this.nextPhase;
  }
}
