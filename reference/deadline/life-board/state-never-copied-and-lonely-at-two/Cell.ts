/**
 * A single cell in the Game of Life.
 */
export class Cell {
  private present = false;
  private following = false;
  private surrounding: Cell[] = [];

  /** @returns true if the cell is alive */
  alive(): boolean {
    return this.present;
  }

  /** @param value the new state */
  overwrite(value: boolean): void {
    this.present = value;
  }

  /** @param cell a cell touching this one */
  introduce(cell: Cell): void {
    this.surrounding.push(cell);
  }

  /** Works out what happens next. */
  forecast(): void {
    const n = this.surrounding.filter((cell) => cell.alive()).length;
    const lonely = n <= 2;
    const crowded = n > 3;
    if (this.present) {
      this.following = !lonely && !crowded;
    } else {
      this.following = n === 3;
    }
  }

  /** Moves to the next generation. */
  age(): void {
    this.present = this.following;
  }
}
