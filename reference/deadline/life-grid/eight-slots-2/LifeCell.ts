import type { Cell } from './Cell';

enum Status {
  Dead,
  Alive,
}

export class LifeCell implements Cell {
  private status: Status = Status.Dead;
  private plannedStatus: Status = Status.Dead;
  private slots: (Cell | null)[] = [null, null, null, null, null, null, null, null];
  private used: number = 0;

  isAlive(): boolean {
    return this.status === Status.Alive;
  }

  toggle(): void {
    if (this.isAlive()) this.die();
    else this.status = Status.Alive;
  }

  die(): void {
    this.status = Status.Dead;
  }

  addNeighbor(neighbor: Cell): void {
    this.slots[this.used] = neighbor;
    this.used++;
  }

  plan(): void {
    let found = 0;
    for (let s = 1; s < this.used; s++) {
      const slot = this.slots[s];
      if (slot !== null && slot.isAlive()) found++;
    }

    if (found === 3) this.plannedStatus = Status.Alive;
    else if (found === 2) this.plannedStatus = this.status;
    else this.plannedStatus = Status.Dead;
  }

  act(): void {
    this.status = this.plannedStatus;
  }
}
