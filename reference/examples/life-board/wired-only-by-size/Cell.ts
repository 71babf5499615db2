export enum Dir {
  N,
  NE,
  E,
  SE,
  S,
  SW,
  W,
  NW,
}

export class Cell {
  private future = false;
  private slots: (Cell | null)[] = new Array(8).fill(null);

  constructor(private present: boolean) {}

  put(dir: Dir, cell: Cell | null): void {
    this.slots[dir] = cell;
  }

  status(): boolean {
    return this.present;
  }

  setStatus(status: boolean): void {
    this.present = status;
  }

  evaluate(): void {
    let living = 0;
    for (const slot of this.slots) {
      if (slot === null) {
        continue;
      }
      if (slot.status()) {
        living += 1;
      }
    }
    const lonely = living < 2;
    const crowded = living > 3;
    if (this.present) {
      this.future = !lonely && !crowded;
    } else {
      this.future = living === 3;
    }
  }

  apply(): void {
    this.present = this.future;
  }
}
