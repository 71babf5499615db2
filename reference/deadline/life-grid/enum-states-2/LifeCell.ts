import type { Cell } from './Cell';

enum Phase {
  Dead,
  Alive,
}

export class LifeCell implements Cell {
  private phase: Phase = Phase.Dead;
  private nextPhase: Phase = Phase.Dead;
  private surrounding: Cell[] = [];

  isAlive(): boolean {
    return this.phase === Phase.Alive;
  }

  toggle(): void {
    this.phase = this.isAlive() ? Phase.Dead : Phase.Alive;
  }

  die(): void {
    this.phase = Phase.Dead;
  }

  addNeighbor(neighbor: Cell): void {
    this.surrounding.push(neighbor);
  }

  plan(): void {
    const total = this.surrounding.filter((s) => s.isAlive()).length;
    if (total === 3) {
      this.nextPhase = Phase.Alive;
      return;
    }
    this.nextPhase = total === 2 ? this.phase : Phase.Dead;
  }

  act(): void {
    this.phase = this.nextPhase;
  }
}
