export class Cell {
  private living = false;
  private livingNext = false;
  private touching: Cell[] = [];
  private row: number;
  private col: number;

  constructor(row: number, col: number) {
    this.row = row;
    this.col = col;
  }

  getRow() { return this.row; }
  getCol() { return this.col; }
  isLiving() { return this.living; }
  revive() { this.living = true; }
  kill() { this.living = false; }
  touch(other: Cell) { this.touching.push(other); }

  lookAround() {
    let friends = 0;
    for (const other of this.touching) {
      if (other.isLiving()) friends++;
    }
    if (friends == 3) this.livingNext = true;
    else if (friends == 2) this.livingNext = this.living;
    else this.livingNext = false;
  }

  grow() {
    this.living = this.livingNext;
  }
}
