function conway(alive: boolean, liveNeighbours: number): boolean {
  if (liveNeighbours === 3) {
    return true;
  }
  return alive && liveNeighbours === 2;
}

class Cell {
  private present = false;
  private future = false;
  private ring: Cell[] = [];

  surroundWith(cells: Iterable<Cell>): this {
    this.ring = Array.from(cells);
    return this;
  }

  peek(): boolean {
    return this.present;
  }

  force(value: boolean): this {
    this.present = value;
    return this;
  }

  step(phase: 'plan' | 'act'): void {
    if (phase === 'plan') {
      const live = this.ring.filter((cell) => cell.peek());
      this.future = conway(this.present, live.length);
    } else {
      this.present = this.future;
    }
  }
}

export { Cell };
