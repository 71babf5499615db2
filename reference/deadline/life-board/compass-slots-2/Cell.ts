export enum Dir { N, NE, E, SE, S, SW, W, NW }

export class Cell {
  private state = false;
  private nextState = false;
  private slots: (Cell | null)[] = new Array(8).fill(null);

  setSlot(dir: Dir, cell: Cell | null): void {
    this.slots[dir] = cell;
  }

  isAlive(): boolean {
    return this.state;
  }

  toggle(): void {
    this.state = !this.state;
  }

  lookAround(): void {
    let seen = 0;
    for (const slot of this.slots) {
      if (slot === null) {
        break;
      }
      if (slot.isAlive()) {
        seen++;
      }
    }
    this.nextState = seen === 3 || (seen === 2 && this.state);
  }

  update(): void {
    this.state = this.nextState;
  }
}
